# What a run says as it begins, when it cannot go on, or when it is about to replace something.
first_answer:
  heading: "A first answer, the observed AUC. The full analysis follows."
  more: "… and the rest of the %{count} markers."
problem:
  much_disk: "Warning: this run will write about %{gigabytes} GB."
  much_disk_all: >-
    Warning: this run will write about %{gigabytes} GB, most of it posterior draws. With `draws: reported` or
    `draws: none` at the top of the config it writes far less, and gives the same results.
  another_run: "Another run is at work in %{folder}. Wait for it to end, then run again."
  changed_during_run: "The config or a data file changed during the run, so the results are not current. Run again."
  target_current: "%{path} was already current."
  target_made: "Made %{path}"
  disk_full: "A disk is full. Make room beside the results, in the cache and in TMPDIR, then run again."
  fit_not_converged: >-
    A fit did not converge, so its numbers are not to be trusted and no supplement was made.
    Raise `warmup` and `draws` under `sampler`, or try another model. `diagnostics: warn` lets the run pass.
  hooks_disabled: "The run was not set up, because Snakemake's hooks are off. Run again without --no-hooks."
  file_in_use: "%{path} is open in another program, such as Word or Excel. Close it there, and try again. Finished work is kept."
  no_desktop_starter: "This is for Windows. Here, start the app with `binormal app`."
  no_permission: >-
    There is no permission to use %{path}. The file or its folder may be read-only, or belong to someone else.
    Change its permissions, or work in another folder.
  results_not_writable: >-
    Results cannot be written in %{folder}, which is read-only or is not a folder.
    Name another place with `binormal run --results DIR`.
  results_replaced: >-
    The results in %{folder} are those of %{first}, and this run replaces them with those of %{second}.
    To keep both, give each config its own folder with `binormal run --results DIR`.
  results_stale: "The results in %{folder} are not from this run."
  run_stopped: "The run stopped before all results were made. See %{log}, or run again with --verbose."
  snakemake_refused: "Snakemake did not start the run. It said:\n%{text}"
  step_failed: "The step `%{stage}` failed: %{error}\nIts log is %{log}"
  work_folder_taken: >-
    A run keeps its working files in %{folder}, but that folder already holds other files.
    Move them, or name another place with `binormal run --results DIR`.
