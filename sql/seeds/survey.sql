-- What a table of queries holds, which decides the steps that its pipeline needs.
select
    coalesce(max(seed_order), 0) as most_seeds,
    count(*) filter (where query_id is null) as without_id,
    min(position) filter (where try_cast(position as double) is null) as bad_position,
    count(title) > 0 as titles,
    count(coalesce(artist_id, artist_name)) > 0 as described,
    described or count(*) filter (where regexp_matches(seed, ' [-–] ')) > 0 as names
from duckpl_tmp_query_rows
