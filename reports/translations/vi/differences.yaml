# Differences between two markers in sensitivity, specificity and partial area.
warning:
  difference_undetermined: >-
    Phép so sánh với %{other} tại điểm cắt riêng của mỗi chỉ dấu đã loại %{count} người có giá trị ngoài giới hạn phát
    hiện và có thể nằm ở bất kỳ phía nào của điểm cắt.
topic:
  differences: Chênh lệch về độ nhạy và độ đặc hiệu
differences:
  methods_own: >-
    Độ nhạy và độ đặc hiệu tại điểm cắt riêng của mỗi xét nghiệm được so sánh trên những người có cả hai kết quả.
  methods_mcnemar: >-
    Với chênh lệch quan sát, chúng tôi dùng KTC bắt cặp của Newcombe [@newcombe1998] và kiểm định McNemar chính xác
    [@mcnemar1947], không hiệu chỉnh cho so sánh bội.
  methods_target: >-
    Chênh lệch tại cùng một mục tiêu có KTC bách phân vị từ bootstrap bắt cặp gán lại trọng số cho từng người
    [@rubin1981], với cả hai điểm cắt được chọn lại trong mỗi lần rút mẫu.
  methods_area: >-
    Diện tích từng phần được so sánh trên thang đo chuẩn hóa, với KTC bách phân vị từ bootstrap bắt cặp gán lại trọng số
    cho từng người.
  caption: Chênh lệch bắt cặp về độ chính xác.
  first: "Chỉ dấu 1"
  second: "Chỉ dấu 2"
  gap: Chênh lệch (KTC %{level})
  p: p theo McNemar
  at_specificity: Độ nhạy tại độ đặc hiệu %{target}
  at_sensitivity: Độ đặc hiệu tại độ nhạy %{target}
  area: Diện tích từng phần, %{axis} từ %{range}
  note: Mỗi hàng tính trên n trường hợp có cả hai kết quả; chênh lệch của các tỷ lệ tính bằng điểm phần trăm.
  note_counted: >-
    Các hàng “Độ nhạy” và “Độ đặc hiệu” là giá trị quan sát tại %{cutoff} của mỗi xét nghiệm, với khoảng tin cậy coi các
    điểm cắt là cố định.
  note_along: "Các hàng tại một mục tiêu lấy từ đường cong quan sát, kèm khoảng tin cậy bootstrap."
  note_area: "Diện tích từng phần đã được chuẩn hóa, kèm khoảng tin cậy bootstrap."
  note_more: Tệp differences.csv trong tài liệu bổ sung có đủ mọi cặp và phân nhóm.
  see: '%{table} so sánh các xét nghiệm trên những người có cả hai kết quả.'
  own_sensitivity: "Tại điểm cắt riêng của mỗi xét nghiệm, độ nhạy"
  own_specificity: Độ đặc hiệu
  sentence: "%{subject} là %{value_first} đối với %{first} và %{value_second} đối với %{second}, chênh lệch %{gap}"
  area_sentence: "Diện tích từng phần của %{first} trừ đi của %{second} là %{gap}."
  points: '%{gap} điểm phần trăm'
  mcnemar: kiểm định McNemar cho %{p}
  undefined: không xác định dưới đường chéo
  below_diagonal: >-
    Trong khoảng %{axis} từ %{range}, đường cong nằm dưới đường chéo, nên diện tích từng phần chuẩn hóa không xác
    định.
  methods_resampled: >-
    Khi các tỷ lệ có trọng số hoặc có đo lặp lại, chênh lệch được kèm KTC bách phân vị từ bootstrap bắt cặp gán lại
    trọng số cho từng người [@rubin1981].
  methods_all_resampled: >-
    Chênh lệch được kèm KTC bách phân vị từ bootstrap bắt cặp gán lại trọng số cho từng người [@rubin1981].
