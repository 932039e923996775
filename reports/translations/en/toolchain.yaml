# When CmdStan, the compiler or Quarto cannot be installed or used.
problem:
  toolchain_install_failed: "The toolchain could not be installed from conda-forge: %{reason}\nIt needs a network connection once, and up to 2.5 GB of free disk. Connect or make room, and run again. If your network has a mirror of conda-forge, set BINORMAL_CONDA_CHANNEL to its address. On a machine with no network, set BINORMAL_CACHE to a shared folder that a connected machine has filled, or install CmdStan and Quarto yourself and set `toolchain: system`."
  toolchain_mirror_failed: "The toolchain could not be installed from the channel in BINORMAL_CONDA_CHANNEL: %{reason}\nIf the mirror was only busy, run again later. Otherwise check the variable: it gives the address or folder of a full mirror of conda-forge, the one that holds noarch. Unset it to use conda-forge itself. The install also needs up to 2.5 GB of free disk."
  toolchain_stalled: "The download of the toolchain stalled: %{attempts} times, nothing arrived for %{seconds} seconds. Check the connection and run again. What has arrived is kept."
  toolchain_space_in_cache: >-
    The toolchain cannot work in %{folder}, because that path has a space in it. Set the environment variable
    BINORMAL_CACHE to a folder whose path has none.
  toolchain_unsupported: "The managed toolchain is for Linux and macOS on x86-64 or ARM64, and for Windows on x86-64. This is %{system}. Install CmdStan and Quarto yourself and set `toolchain: system`. `binormal check` and `binormal size` work without either."
  toolchain_old_glibc: "The managed toolchain needs glibc %{least} or later, and this Linux has %{found}. Use a newer system or a container, or install CmdStan and Quarto yourself and set `toolchain: system`."
  toolchain_no_glibc: "The managed toolchain needs glibc %{least} or later, and this Linux has another C library. Use a system or a container with glibc, or install CmdStan and Quarto yourself and set `toolchain: system`."
  toolchain_no_cmdstan: "toolchain: system, but no CmdStan that works was found. Set CMDSTAN to its folder and run `make build` there, or set `toolchain: managed` to have it installed for you."
  toolchain_no_quarto: "toolchain: system, but `quarto` is not on PATH, or does not run. Install Quarto, or set `toolchain: managed` to have it installed for you."
  toolchain_too_old: "toolchain: system, but %{tool} %{found} is too old: binormal needs %{least} or later. Install %{tool} %{tested}, or set `toolchain: managed` to have it installed for you."
