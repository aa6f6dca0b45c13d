-- A k that already takes in every neighbour gets the same grades as any larger one.
insert into duckpl_tmp_grades
select * replace ($setting as setting) from duckpl_tmp_grades
where setting = $setting - 1 and query_key >= $first and query_key < $stop
