{% from "lib/steps.sql" import per_query, query_key, top, units with context %}
{% from "lib/playlists.sql" import length_of %}
{% from "lib/text.sql" import title_words %}
-- The k playlists whose titles are most like each query's. Rare words count for more.
with asked as (
    select
        query_key,
        own_key,
        unnest({{ title_words("title") }}) as word
    from {{ "by_title" if model == "title" else "queries" }}
),

word_hits as (
    select
        asked.query_key,
        title_words.playlist_key,
        title_words.words,
        count(*) over (partition by asked.query_key, asked.word) as titles_with_word
    from {{ store }}title_words as title_words
    inner join asked on title_words.word = asked.word
    where title_words.playlist_key is distinct from asked.own_key
),

alike as (
    select
        {{ query_key("word_hits") }},
        playlist_key,
        pow(sum({{ units("1 / ln(8 + titles_with_word)") }}) / {{ 2 ** 40 }}::double, 2) / any_value(words) as closeness
    from word_hits
    group by all
),

likest as (
    select * from alike
    {{ top(k, "closeness", "playlist_key") | indent(4) }}
)

select
    query_key,
    playlist_key,
    {{ units("closeness / sqrt(" ~ length_of("playlist_key") ~ ")") }} as weight,
    sum(weight) over ({{ per_query() }})::double as total
from likest
