-- No scores at all. With `fill`, this is the most-popular baseline.
select
    0 as query_key,
    0 as track_key,
    0::double as score,
    0 as support
where false
