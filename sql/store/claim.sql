-- No row is updated if another connection has changed the store since `$revision` was read.
update duckpl_store.meta set revision = revision + 1
where revision = $revision
