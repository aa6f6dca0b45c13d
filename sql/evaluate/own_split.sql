-- A split that the user supplies, in the shape of one of ours. Training is the stored playlists
-- that it lists as such or, if it lists none, all that it does not hold out.
create temp table duckpl_tmp_supplied as
with duckpl_completed as (
    select
        *,
        row_number() over () as duckpl_row
    from query_table($table)
    union all by name
    select
        null::varchar as part,
        null::varchar as category,
        null::varchar as title,
        null::bigint as turn,
        null::bigint as position
    where false
)

select
    playlist_id::varchar as playlist_id,
    lower(trim(coalesce(part::varchar, 'test'))) as part,
    coalesce(category::varchar, 'all') as category,
    coalesce(try_cast(turn as bigint), dense_rank() over (partition by part, category order by md5(playlist_id::varchar) asc)) as turn,
    title::varchar as title,
    coalesce(try_cast(position as double), duckpl_row) as position,
    track_id::varchar as track_id,
    lower(trim(role::varchar)) as role
from duckpl_completed
where playlist_id is not null;

create temp table duckpl_tmp_split as
select * from duckpl_tmp_supplied
where part <> 'train';

create temp table duckpl_tmp_parts as
with listed as (select distinct playlist_id, part from duckpl_tmp_supplied)

select
    playlists.playlist_id,
    playlists.playlist_key,
    coalesce(listed.part, 'train') as part
from duckpl_store.playlists
left join listed on playlists.playlist_id = listed.playlist_id
where listed.part is not null or 'train' not in (select others.part from listed as others);
