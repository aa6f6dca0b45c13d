select
    current_setting('memory_limit') as memory_limit,
    current_setting('threads') as threads
