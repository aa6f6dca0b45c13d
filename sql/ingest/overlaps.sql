-- For each pair of a staged and a stored source that share playlist ids: how far they agree.
select
    source,
    stored_source,
    count(*) filter (where outcome = 'replaced') as differing,
    min(playlist_id) filter (where outcome = 'replaced') as example,
    avg(kept) > 0.5 as mostly_alike,
    bool_and(regexp_matches(playlist_id, '(file|export):')) as ids_are_names
from duckpl_tmp_compared
where outcome in ('replaced', 'unchanged')
group by all
order by all asc
