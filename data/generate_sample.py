"""Write synthetic_playlists.csv: invented playlists whose names show their genre."""

import csv
import random
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple, TextIO

SEED = 2018
PLAYLISTS = 300
LENGTHS = (12, 70, 16)  # shortest, longest, most common
ALBUMS_PER_ARTIST = 2
TRACKS_PER_ALBUM = 5
RUN_CHANCE = 0.25  # that the next track is the artist's next one
STRAY_CHANCE = 0.08  # that a track comes from the neighbouring genre


class Genre(NamedTuple):
    """Word lists, comma-separated. A track's name is one of `firsts`, then one of `lasts`."""

    emoji: str
    titles: str
    artists: str
    firsts: str
    lasts: str


# Each genre strays into the next, and the last into the first.
GENRES = {
    "gym": Genre(
        "💪",
        "workout,gym,running,leg day",
        "DJ Deadlift,Cardio Kings,Max Reps,The Burpees,Kettle Belle,Treadmill 9",
        "Power,Iron,Final,Turbo,Sweat,Peak,Hyper,Fast",
        "Sprint,Lift,Lap,Pump,Pulse,Squat,Set,Mile",
    ),
    "disco": Genre(
        "🪩",
        "party,disco,dance floor,saturday",
        "Glitter Unit,Donna Sequin,Funk Tailors,Boogie Bureau,Mirrorballers,Lady Lamé",
        "Disco,Neon,Funky,Satin,Roller,Glitter,Gold,Strobe",
        "Boogie,Fever,Strut,Groove,Hustle,Dancer,Shimmy,Spin",
    ),
    "jazz": Genre(
        "🎷",
        "jazz,dinner,late night,coffee",
        "Ada Sax Trio,Milo Brass,Bebop Owls,Ella Offbeat,Blue Reed Five,Duke Upright",
        "Smoky,Blue,Velvet,Uptown,Cool,Muted,Late,Harbor",
        "Swing,Bebop,Bossa,Sax,Trumpet,Stomp,Ballad,Riff",
    ),
    "piano": Genre(
        "🎹",
        "study,classical,piano,reading",
        "Clara Adagio,Ivory Duo,Anton Largo,Opus Quartet,Vera Legato,Felix Forte",
        "Winter,Little,Lyric,Grand,Autumn,Royal,Solemn,Dawn",
        "Sonata,Etude,Prelude,Fugue,Minuet,Rondo,Waltz,Aria",
    ),
    "sleep": Genre(
        "😴",
        "sleep,chill,calm,rainy day",
        "Pillow Fort,Slow Cloud,Luna Hush,The Dozers,Night Moth,Soft Static",
        "Drowsy,Quiet,Misty,Gentle,Moonlit,Faint,Deep,Still",
        "Lullaby,Drift,Dream,Rain,Slumber,Hush,Haze,Yawn",
    ),
    "surf": Genre(
        "🏄",
        "summer,beach,surf,pool party",
        "The Riptides,Sandy Shores,Longboard Lou,Coral Combo,Tiki Twang,The Wet Suits",
        "Sunny,Salty,Tidal,Coral,Tiki,Malibu,Sandy,Aloha",
        "Surf,Wave,Beach,Wipeout,Lagoon,Swell,Reef,Splash",
    ),
    "country": Genre(
        "🤠",
        "country,road trip,bonfire,back roads",
        "Hank Haybale,Dolly Denim,The Tailgates,Banjo Barlow,June Lasso,Colt Creek",
        "Dusty,Whiskey,Lonesome,Texas,Rusty,Prairie,Gravel,Old",
        "Pickup,Rodeo,Boots,Saddle,Barn,Ranch,Porch,Cowboy",
    ),
    "metal": Genre(
        "🤘",
        "metal,heavy,mosh pit,workout",
        "Grave Anvil,Doomforge,Skull Tax,Wolf Furnace,Rust Wraith,Hexhammer",
        "Burning,Cursed,Black,Molten,Savage,Undead,Steel,Grim",
        "Throne,Skull,Doom,Wrath,Crypt,Blade,Abyss,Inferno",
    ),
}


class Track(NamedTuple):
    track_id: str
    track_name: str
    artist_id: str
    artist_name: str
    album_id: str


def catalogue(key: str, rng: random.Random) -> dict[Track, float]:
    """A genre's tracks in album order, each with its popularity."""
    genre = GENRES[key]
    names = [" ".join(words) for words in product(genre.firsts.split(","), genre.lasts.split(","))]
    rng.shuffle(names)
    tracks: dict[Track, float] = {}
    for fame, artist in enumerate(genre.artists.split(","), start=1):
        artist_id = f"{key[:2]}{fame}"
        for album, number in product(range(ALBUMS_PER_ARTIST), range(1, TRACKS_PER_ALBUM + 1)):
            album_id = artist_id + "ab"[album]
            track = Track(f"{key}{len(tracks) + 1}", names.pop(), artist_id, artist, album_id)
            tracks[track] = 1 / (fame * number * (album + 1))
    hit = next(iter(tracks))
    for version in ("Remastered", "Live"):
        release = hit._replace(
            track_id=f"{key}{len(tracks) + 1}",
            track_name=f"{hit.track_name} - {version}",
            album_id=hit.artist_id + version[0].lower(),
        )
        tracks[release] = tracks[hit] / 5
    return tracks


def title(genre: Genre, rng: random.Random) -> str:
    """People give the same few titles, typed in several ways."""
    [name] = rng.choices(genre.titles.split(","), weights=(5, 2, 2, 1))
    return rng.choice([name, name, name.title(), name.upper(), f"{name} {genre.emoji}"])


def playlist(home: dict[Track, float], neighbour: dict[Track, float], rng: random.Random) -> list[Track]:
    # Favourite artists make some playlists of a genre more alike than others.
    favourites = rng.sample(sorted({track.artist_id for track in home}), 2)
    taste = {track: weight * (6 if track.artist_id in favourites else 1) for track, weight in home.items()}
    following = dict(zip(home, list(home)[1:], strict=False))
    length = round(rng.triangular(*LENGTHS))
    tracks: list[Track] = []
    while len(tracks) < length:
        track = following.get(tracks[-1]) if tracks and rng.random() < RUN_CHANCE else None
        if track is None or track.artist_id != tracks[-1].artist_id:
            # A long playlist runs out of its own genre.
            pool = neighbour if rng.random() < STRAY_CHANCE or len(tracks) >= 50 else taste
            unplayed = [track for track in pool if track not in tracks]
            [track] = rng.choices(unplayed, [pool[track] for track in unplayed])
        if track not in tracks:
            tracks.append(track)
    return tracks


def rows() -> Iterator[tuple[str | int, ...]]:
    rng = random.Random(SEED)
    genres = list(GENRES.values())
    catalogues = [catalogue(key, rng) for key in GENRES]
    for number in range(PLAYLISTS):
        home = number % len(genres)
        name = title(genres[home], rng)
        tracks = playlist(catalogues[home], catalogues[(home + 1) % len(genres)], rng)
        for position, track in enumerate(tracks):
            yield f"p{number + 1}", name, position, *track


def write(out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["playlist_id", "playlist_name", "position", *Track._fields])
    writer.writerows(rows())


if __name__ == "__main__":
    with Path(__file__).with_name("synthetic_playlists.csv").open("w", encoding="utf-8", newline="") as file:
        write(file)
