-- The playlists that the lessons' features come from.
select playlists.playlist_key from {{ store }}playlists as playlists
anti join duckpl_tmp_pupils as pupils on playlists.playlist_key = pupils.playlist_key
