update duckpl_store.meta
set default_model = $model, saved_k = map_concat(saved_k, map([$model], [$k::bigint]))
