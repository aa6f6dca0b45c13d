select * from duckpl_store.meta
