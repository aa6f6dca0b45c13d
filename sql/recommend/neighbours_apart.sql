-- The neighbours of a chunk's queries, found one query at a time. When each meets a large part of
-- the corpus, small hash tables side by side take half the time of one large one.
select * from (
    {% for offset in range(apart) %}
    {% if not loop.first %}
    union all
    {% endif %}
    select * replace ($first + {{ offset }} as query_key) from (
        with seeds as (select * from duckpl_tmp_seeds where query_key = $first + {{ offset }}),

        queries as (select * from duckpl_tmp_queries where query_key = $first + {{ offset }})

        select * from (
            {% with single = true, apart = 0 %}{% include "recommend/neighbours.sql" %}{% endwith %}

        )
    )
    {% endfor %}
)
