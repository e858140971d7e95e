"""Settings, the graph of jobs, and the files that connect them."""
