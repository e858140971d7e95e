# snakemake --profile profiles/slurm. Every rule declares its own threads and memory.
executor: slurm
jobs: 100
latency-wait: 30  # seconds for a shared file system to show a job's outputs
default-resources:
  runtime: 60  # minutes
  # slurm_account: my-account
  # slurm_partition: my-partition
