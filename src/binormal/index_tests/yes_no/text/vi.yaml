# Tests with a yes/no result, and differences between two markers.
problem:
  yes_no_labels: Xét nghiệm định tính cần có nhãn ở cả `positive` và `negative`.
  yes_no_and: "`%{name}` không áp dụng cho xét nghiệm định tính, vì loại này không có đường cong hay điểm cắt để chọn.
    Hãy bỏ khóa đó. Kết quả nào gợi ý có bệnh là do `positive` và `negative` quy định."
  yes_no_twice: "%{value!r} có mặt ở nhiều hơn một trong các khóa `positive`, `negative`, `indeterminate` và `missing`."
  yes_no_and_design: "`covariates` và `centre` cần một đường cong khớp từ mô hình, mà xét nghiệm định tính thì không có.
    Hãy dùng `by` để xem độ chính xác trong từng phân nhóm hay trung tâm."
  unknown_result: "cột %{column!r}: kết quả chưa được nêu trong cấu hình: %{cells}. Hãy thêm vào `positive`, `negative`,
    `indeterminate` hoặc `missing`."
  primer_needs_values: "Phần lý thuyết được minh họa bằng chỉ dấu đầu tiên, mà xét nghiệm định tính không có giá trị để
    vẽ. Hãy đưa một chỉ dấu định lượng lên đầu, hoặc bỏ `primer`."
warning:
  positive_reversed: "Xét nghiệm dương tính ở %{control_group} thường hơn ở %{case_group}. Hãy kiểm tra các nhãn ở
    `positive`, `negative` và nhãn nhóm có bệnh."
  indeterminate: "Kết quả không xác định ở %{cases} trường hợp %{case_among} và %{controls} %{control_among}, và họ bị loại khỏi
    phân tích. Nếu coi các kết quả đó là sai, độ nhạy sẽ là %{cases_right} và độ đặc hiệu là %{controls_right}."
topic:
  yes_no: Xét nghiệm định tính
rule:
  positive: kết quả dương tính
quantity:
  odds_ratio: Tỷ số chênh chẩn đoán
  accuracy: Tỷ lệ phân loại đúng trong mẫu này
caution:
  positive_reversed: xét nghiệm dương tính ở %{control_group} thường hơn ở %{case_group}
  indeterminate: các kết quả không xác định đã bị loại, nên độ chính xác có thể cao hơn thực tế
yes_no:
  methods: >-
    Chúng tôi không ước lượng đường cong cho %{tests}, vì kết quả chỉ là dương tính hoặc âm tính. KTC của tỷ số chênh
    chẩn đoán được tính theo Woolf, có cộng 0,5 vào mỗi ô nếu có ô trống.
  methods_indeterminate: Kết quả không xác định được loại khỏi bảng 2×2, rồi được coi là sai trong một phân tích bổ sung.
  accuracy: "%{marker} có độ nhạy %{sensitivity} và độ đặc hiệu %{specificity}"
  overall: Tỷ số chênh chẩn đoán là %{odds_ratio}, và tỷ lệ phân loại đúng trong mẫu này là %{correct}.
  main:
    remark: Xét nghiệm định tính không có đường cong, nên không ghi AUC.
  overview:
    remark: AUC của một xét nghiệm định tính chỉ là trung bình của độ nhạy và độ đặc hiệu.
  curves:
    remark: Mỗi dấu chữ thập là một xét nghiệm định tính, kèm khoảng tin cậy %{level}.
  cutoffs:
    table: >-
      %{marker}, theo từng phương pháp. Trong ngoặc là khoảng %{level}: HDI quanh trung bình của bootstrap, khoảng hai
      đuôi bằng nhau quanh trung vị của các tỷ số, và khoảng tin cậy ở cột thực nghiệm.
checking:
  yes_no:
    line: "(cột %{column}): kết quả có/không, dương tính là %{positive} và âm tính là %{negative}"
    group: "%{positive} dương tính, %{negative} âm tính; %{indeterminate} không xác định, thiếu %{missing}"
