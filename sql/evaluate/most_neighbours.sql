select coalesce(max(nearness), 0) as most from duckpl_tmp_nearest
