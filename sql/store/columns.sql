-- The columns of a table or view that the caller names, as DuckDB would find it.
select lower(column_name) as name
from duckdb_columns()
where
    lower(table_name) = lower($parts[-1])
    and case len($parts)
        when 1 then in_search_path(database_name, schema_name)
        when 2 then lower($parts[1]) in (lower(schema_name), lower(database_name))
        else lower($parts[1]) = lower(database_name) and lower($parts[2]) = lower(schema_name)
    end
