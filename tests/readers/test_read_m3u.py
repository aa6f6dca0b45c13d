import pytest
from reader_helpers import rows, write


@pytest.mark.parametrize(
    ("text", "artist", "title"),
    [
        ("/music/Orla/Dunes/01 Tin Sky - Live.mp3", "Orla", "Tin Sky - Live"),
        ("Orla/Dunes/1999.flac", "Orla", "1999"),
        ("..\\Orla\\Dunes\\Disc 2\\2-04 Tin Sky.m4a", "Orla", "Tin Sky"),
        ("C:\\Music\\Orla\\Dunes\\04 - Orla - Tin Sky.mp3", "Orla", "Tin Sky"),
        ("file:///C:/Orla%20Vane/Dunes/04.%20Tin%20Sky.ogg", "Orla Vane", "Tin Sky"),
        ("/home/jo/Music/Orla - Tin Sky.mp3", "Orla", "Tin Sky"),
        ("Tin Sky.mp3", None, "Tin Sky"),
        ("#EXTM3U\r\n#EXTINF:9,Salt, Ash - Tin Sky - Live\r\n\r\nx.mp3", "Salt, Ash", "Tin Sky - Live"),
        ('\ufeff#EXTINF:-1 group="a,b",Orla \u2013 Tin Sky\nx.mp3', "Orla", "Tin Sky"),
        ("#EXTINF:9,Tin Sky\nOrla/Dunes/x.mp3", "Orla", "Tin Sky"),
        ("#EXTINF:9,Tin Sky - Live - Orla\nOrla/Dunes/x.mp3", "Orla", "Tin Sky - Live"),
    ],
)
def test_names_come_from_the_label_or_the_path(tmp_path, text, artist, title):
    path = write(tmp_path / "mix.m3u8", text)
    assert rows(path, "track_id artist_name track_name skip") == [(None, artist, title, None)]


def test_links_streams_and_empty_files(tmp_path):
    link = "https://open.spotify.com/track/t1?si=2"
    write(
        tmp_path / "a.m3u", f"#EXTINF:9,Orla - Tin Sky\n{link}\nspotify:track:t2\nhttps://radio.example/x\n"
    )
    write(tmp_path / "b.m3u", "#EXTM3U\n")
    assert rows(tmp_path, "playlist_id playlist_name track_id track_name skip") == [
        ("file:a.m3u", "a", link, "Tin Sky", None),
        ("file:a.m3u", "a", "spotify:track:t2", None, None),
        ("file:a.m3u", "a", None, None, "no_track_id"),
        ("file:b.m3u", "b", None, None, "empty_playlist"),
    ]
