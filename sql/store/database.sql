select
    database_name as catalog,
    path,
    readonly as read_only
from duckdb_databases()
where database_name = current_database()
