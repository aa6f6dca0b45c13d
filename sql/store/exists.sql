-- Asks the catalogue, because naming a missing table would abort the caller's transaction.
select
    database_name as catalog,
    path,
    readonly as read_only,
    exists (
        select 1 from duckdb_tables() as tables
        where tables.database_name = current_database() and tables.schema_name = 'duckpl_store' and tables.table_name = 'meta'
    ) as found
from duckdb_databases()
where database_name = current_database()
