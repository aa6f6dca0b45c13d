-- The playlists that arrive and those that leave. One that is replaced or renamed does both.
update duckpl_store.playlists
set source = moved.source
from (
    select
        unnest($moved_from::varchar[]) as stored_source,
        unnest($moved_to::varchar[]) as source
) as moved
where playlists.source = moved.stored_source;

{% if sync %}
-- A sync says what its sources hold now, so they take over the playlists that have moved to them.
update duckpl_store.playlists
set source = compared.source
from duckpl_tmp_compared as compared
where playlists.playlist_key = compared.playlist_key and compared.outcome = 'unchanged' and playlists.source <> compared.source;

{% endif %}
create temp table duckpl_tmp_arriving as
with changed as (
    select
        compared.playlist_id,
        compared.playlist_name,
        if(compared.outcome in ('added', 'replaced'), compared.source, stored.source) as source,
        coalesce(staged.entries, stored.entries) as entries
    from duckpl_tmp_compared as compared
    inner join duckpl_tmp_staged_playlists as staged on compared.playlist_id = staged.playlist_id
    left join duckpl_store.playlists as stored on compared.playlist_key = stored.playlist_key
    anti join duckpl_tmp_gone as gone on compared.playlist_id = gone.playlist_id
    where compared.outcome in ('added', 'replaced') or compared.renamed
),

without_repeats as (
    select
        *,
        case
            when list_unique(entries) = len(entries) then entries
            else list_filter(entries, lambda track, i: list_position(entries, track) = i)
        end as tracks
    from changed
)

select
    * exclude (tracks),
    len(tracks) as length,
    array_to_string(tracks, ',') as track_keys
from without_repeats;

create temp table duckpl_tmp_leaving as
select playlist_key from duckpl_tmp_compared
where outcome = 'replaced' or renamed
union
select playlist_key from duckpl_tmp_gone;
