-- The matched tracks as they are, for a batch to exclude.
select
    seed_order as rank,
    track_key,
    song_key
from matched
