# When CmdStan, the compiler or Quarto cannot be installed or used.
problem:
  toolchain_install_failed: "Không cài được bộ công cụ từ conda-forge: %{reason}\nViệc cài đặt cần kết nối mạng một lần và tối đa 2,5 GB đĩa trống. Hãy kết nối mạng hoặc giải phóng đĩa rồi chạy lại. Nếu mạng của bạn có bản sao (mirror) của conda-forge, hãy đặt BINORMAL_CONDA_CHANNEL là địa chỉ của nó. Trên máy không có mạng, hãy đặt BINORMAL_CACHE là thư mục dùng chung đã được một máy có mạng cài sẵn, hoặc tự cài CmdStan và Quarto rồi đặt `toolchain: system`."
  toolchain_mirror_failed: "Không cài được bộ công cụ từ kênh ghi trong BINORMAL_CONDA_CHANNEL: %{reason}\nNếu máy chủ chỉ đang bận, hãy chạy lại sau. Nếu không, hãy kiểm tra biến này: nó phải là địa chỉ hoặc thư mục của một bản sao đầy đủ của conda-forge, nơi chứa noarch. Bỏ biến này để dùng chính conda-forge. Việc cài đặt cũng cần tối đa 2,5 GB đĩa trống."
  toolchain_stalled: "Việc tải bộ công cụ bị ngừng: %{attempts} lần không nhận được gì trong %{seconds} giây. Hãy kiểm tra kết nối rồi chạy lại. Phần đã tải được giữ lại."
  toolchain_space_in_cache: >-
    Bộ công cụ không hoạt động được trong %{folder} vì đường dẫn này có dấu cách. Hãy đặt biến môi trường BINORMAL_CACHE
    là một thư mục có đường dẫn không chứa dấu cách.
  toolchain_unsupported: "Bộ công cụ cài tự động dành cho Linux và macOS trên x86-64 hoặc ARM64, và Windows trên x86-64. Máy này là %{system}. Hãy tự cài CmdStan và Quarto rồi đặt `toolchain: system`. `binormal check` và `binormal size` không cần đến hai công cụ này."
  toolchain_old_glibc: "Bộ công cụ cài tự động cần glibc %{least} trở lên, còn hệ Linux này có %{found}. Hãy dùng hệ thống mới hơn hoặc một container, hoặc tự cài CmdStan và Quarto rồi đặt `toolchain: system`."
  toolchain_no_glibc: "Bộ công cụ cài tự động cần glibc %{least} trở lên, còn hệ Linux này dùng thư viện C khác. Hãy dùng hệ thống hoặc container có glibc, hoặc tự cài CmdStan và Quarto rồi đặt `toolchain: system`."
  toolchain_no_cmdstan: "Đã đặt toolchain: system nhưng không tìm thấy CmdStan chạy được. Hãy đặt CMDSTAN là thư mục của nó và chạy `make build` ở đó, hoặc đặt `toolchain: managed` để được cài tự động."
  toolchain_no_quarto: "Đã đặt toolchain: system nhưng `quarto` không có trong PATH hoặc không chạy được. Hãy cài Quarto, hoặc đặt `toolchain: managed` để được cài tự động."
  toolchain_too_old: "Đã đặt toolchain: system nhưng %{tool} %{found} quá cũ: binormal cần %{least} trở lên. Hãy cài %{tool} %{tested}, hoặc đặt `toolchain: managed` để được cài tự động."
