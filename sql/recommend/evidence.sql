{#- The CTEs that score tracks: by the model, else by the title, else by the seeds' artists. -#}
{% from "lib/steps.sql" import nested_step, step with context %}
{{ step("scores/" ~ voters, "scores") }}
{%- if by_title or by_artist %},

{{ step("recommend/unanswered") }}
{%- endif %}
{%- if by_title %},

by_title as (
    select * from unanswered
    where own_key is null
),

{{ nested_step("scores/playlists", "title_scores", model="title", k=title_k) }}
{%- endif %}
{%- if by_artist %},

by_artist as (
    select unanswered.query_key from unanswered
    {% if by_title %}
    anti join title_scores on unanswered.query_key = title_scores.query_key
    {% endif %}
),

{{ nested_step("scores/seeds", "artist_scores", model="artist") }}
{%- endif %}
