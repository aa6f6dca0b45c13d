-- What a table of queries holds, which decides the steps that its pipeline needs.
select
    count(title) > 0 as titles,
    count(coalesce(artist_id, artist_name)) > 0 as described,
    described or count(*) filter (where regexp_matches(seed, ' [-–] ')) > 0 as names
from duckpl_tmp_query_rows
