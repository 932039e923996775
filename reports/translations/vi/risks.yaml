# The calibration of predicted risks, whether a panel's or a published score's.
topic:
  risks: Độ hiệu chỉnh
quantity:
  calibration_slope: Độ dốc hiệu chuẩn
  calibration_intercept: Hệ số chặn hiệu chuẩn
  observed_expected: Quan sát / kỳ vọng
  brier: Điểm Brier
risks:
  methods:
    calibration: >-
      Độ hiệu chuẩn được đánh giá bằng độ dốc và hệ số chặn hiệu chuẩn, tỷ số giữa số ca quan sát và kỳ vọng, điểm
      Brier và đường spline bậc ba giới hạn [@vancalster2019].
    weighted: Khi đánh giá hiệu chuẩn, hai nhóm được gán trọng số theo %{prevalence}.
    net_benefit: >-
      Đường cong quyết định cho thấy lợi ích ròng khi điều trị những người có nguy cơ vượt một ngưỡng [@vickers2006].
  see_calibration: '%{table} và %{figure} cho thấy mức phù hợp giữa nguy cơ dự báo và chẩn đoán.'
  fault:
    observed_expected_high: nhìn chung bị ước lượng thấp
    observed_expected_low: nhìn chung bị ước lượng cao
    calibration_slope_high: có độ phân tán quá hẹp
    calibration_slope_low: quá cực đoan
  no_slope: không hữu hạn
  no_benefit: >-
    Dùng %{marker} không cho lợi ích ròng cao hơn điều trị tất cả hoặc không điều trị ai ở khoảng ngưỡng nào.
  benefit: >-
    Dùng %{marker} cho lợi ích ròng cao hơn điều trị tất cả hoặc không điều trị ai ở các ngưỡng từ %{range}.
  faulty: "Nguy cơ theo %{marker} %{faults}."
  no_prevalence: Do không nêu tỷ lệ hiện mắc, các kết quả này chỉ đúng với tỷ lệ ca bệnh của mẫu này.
  calibration: Độ hiệu chuẩn của nguy cơ dự báo.
  calibration_note: >-
    Trong ngoặc là khoảng tin cậy %{level}, coi các nguy cơ là cố định. Lý tưởng thì độ dốc và tỷ số bằng 1, còn hệ số
    chặn (khi cố định độ dốc bằng 1) bằng 0. Độ dốc dưới 1 nghĩa là các nguy cơ quá cực đoan. Điểm Brier càng thấp
    càng tốt.
  figure:
    calibration: >-
      Đường hiệu chuẩn của nguy cơ quan sát theo nguy cơ dự báo, trên 98% các nguy cơ ở giữa, kèm dải %{level} theo
      từng điểm.
    decisions: Đường cong quyết định cho biết lợi ích ròng khi điều trị những người có nguy cơ từ mỗi ngưỡng trở lên.
    predicted: Nguy cơ dự báo
    observed: Nguy cơ quan sát
    ideal: Hiệu chuẩn hoàn hảo
  tripod_text: >-
    %{table} gồm các mục của TRIPOD+AI [@collins2024] mà phần phân tích có thể điền. Các mục khác, như bối cảnh, cách
    chọn biến dự báo, cỡ mẫu, tính công bằng và đạo đức, do tác giả viết.
  tripod_table: Các mục của TRIPOD+AI mà báo cáo này điền được.
  tripod:
    "11": Giá trị thiếu
    12a: Những ai dùng để xây dựng, những ai dùng để đánh giá
    12b: Dạng và thang đo của từng biến dự báo
    12c: Loại mô hình và cách thẩm định nội bộ
    12e: Các chỉ số và biểu đồ về hiệu năng
    12g: Cách tính nguy cơ khi đánh giá
    "15": Đầu ra của mô hình và các điểm cắt
    18f: Mã nguồn
    20a: Sơ đồ người tham gia
    20b: Đặc điểm người tham gia
    20c: Tập thẩm định so với tập xây dựng
    "21": Số người và số ca bệnh của từng mô hình
    "22": Công thức đầy đủ
    23a: Hiệu năng và độ chính xác của ước lượng
  calibrated: >-
    %{marker} có độ dốc hiệu chuẩn %{calibration_slope}, tỷ số giữa số ca quan sát và kỳ vọng %{observed_expected} và
    điểm Brier %{brier}.
  held_out: >-
    Trong tập thẩm định, %{marker} có độ dốc hiệu chuẩn %{calibration_slope}, tỷ số giữa số ca quan sát và kỳ vọng
    %{observed_expected} và điểm Brier %{brier}.
