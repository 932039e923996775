first_answer:
  heading: "Kết quả ban đầu: AUC quan sát. Phân tích đầy đủ sẽ có sau."
  more: "… và các chỉ dấu còn lại trong số %{count} chỉ dấu."
problem:
  much_disk: "Cảnh báo: lượt chạy này sẽ ghi khoảng %{gigabytes} GB."
  much_disk_all: >-
    Cảnh báo: lượt chạy này sẽ ghi khoảng %{gigabytes} GB, phần lớn là các mẫu hậu nghiệm. Với `draws: reported` hoặc
    `draws: none` ở đầu tệp cấu hình, dung lượng sẽ nhỏ hơn nhiều mà kết quả không đổi.
  another_run: "Một lượt chạy khác đang làm việc trong %{folder}. Hãy chờ lượt đó kết thúc rồi chạy lại."
  changed_during_run: >-
    Tệp cấu hình hoặc một tệp dữ liệu đã thay đổi trong lúc chạy, nên kết quả chưa được cập nhật. Hãy chạy lại.
  target_current: "%{path} đã là bản mới nhất."
  target_made: "Đã tạo %{path}"
  disk_full: "Ổ đĩa đã đầy. Hãy giải phóng dung lượng ở nơi chứa kết quả, trong bộ nhớ đệm và trong TMPDIR, rồi chạy lại."
  fit_not_converged: >-
    Có mô hình không hội tụ, nên các con số của nó không đáng tin và tài liệu bổ sung không được tạo.
    Hãy tăng `warmup` và `draws` trong `sampler`, hoặc thử mô hình khác. `diagnostics: warn` cho phép lượt chạy hoàn tất.
  hooks_disabled: "Lượt chạy chưa được chuẩn bị vì các hook của Snakemake bị tắt. Hãy chạy lại, bỏ --no-hooks."
  file_in_use: "%{path} đang mở trong một chương trình khác, như Word hoặc Excel. Hãy đóng tệp rồi thử lại. Phần đã làm xong được giữ lại."
  no_desktop_starter: "Lệnh này dành cho Windows. Trên máy này, hãy mở ứng dụng bằng `binormal app`."
  no_permission: >-
    Không có quyền sử dụng %{path}. Tệp hoặc thư mục của nó có thể ở chế độ chỉ đọc, hoặc thuộc về người khác.
    Hãy đổi quyền truy cập, hoặc làm việc trong thư mục khác.
  results_not_writable: >-
    Không thể ghi kết quả vào %{folder}, vì nơi này chỉ cho phép đọc hoặc không phải là thư mục.
    Hãy chọn nơi khác bằng `binormal run --results DIR`.
  results_replaced: >-
    Kết quả trong %{folder} là của %{first}, và lượt chạy này sẽ thay chúng bằng kết quả của %{second}.
    Để giữ cả hai, hãy cho mỗi tệp cấu hình một thư mục riêng bằng `binormal run --results DIR`.
  results_stale: "Kết quả trong %{folder} không phải của lượt chạy này."
  run_stopped: "Lượt chạy đã dừng trước khi có đủ kết quả. Hãy xem %{log}, hoặc chạy lại với --verbose."
  snakemake_refused: "Snakemake không bắt đầu lượt chạy. Thông báo của nó:\n%{text}"
  step_failed: "Bước `%{stage}` gặp lỗi: %{error}\nNhật ký của bước này là %{log}"
  work_folder_taken: >-
    Lượt chạy lưu các tệp làm việc trong %{folder}, nhưng thư mục đó đã có các tệp khác.
    Hãy chuyển chúng đi, hoặc chọn nơi khác bằng `binormal run --results DIR`.
