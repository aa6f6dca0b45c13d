update duckpl_store.meta set macros = null
