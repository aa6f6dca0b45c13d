{#- The CTEs that part the seeds from the tracks that every query excludes. -#}
seeds as (
    select * from matched
    {% if excluding %}
    where query_key >= 0
    {% endif %}
)
{%- if excluding %},

excluded as (
    select * from matched
    where query_key = -1
)
{%- endif %}
