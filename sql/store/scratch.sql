select
    'table' as kind,
    table_name as name
from duckdb_tables()
where temporary and starts_with(table_name, 'duckpl_tmp_')
union all
select
    'view' as kind,
    view_name as name
from duckdb_views()
where temporary and starts_with(view_name, 'duckpl_tmp_')
