# Mô hình kết hợp trong các tài liệu.
topic: {panels: Nguy cơ dự báo}
model: {logistic: Logistic}
method: {logistic: hồi quy logistic}
quantity:
  log_odds_sd: Độ lệch chuẩn của log odds
  auc_complete_cases: AUC thẩm định chéo khi không điền khuyết
models:
  logistic: >-
    **Logistic.** Log odds của một tổ hợp là tổng có trọng số của các biến dự báo. Mỗi hệ số góc, ứng với một độ lệch chuẩn
    của biến định lượng hoặc với một mức của biến phân loại, có tiên nghiệm chuẩn với độ lệch chuẩn %{panel_slope_sd}, còn hệ số chặn với độ lệch chuẩn
    %{panel_intercept_sd}. Công thức là mode hậu nghiệm, được ước lượng lại trong từng phần của thẩm định chéo. Đường cong
    ROC dựa trên thứ hạng của mỗi người theo các lần ước lượng không có người đó. Giới hạn của các hệ số được tính
    bằng xấp xỉ Laplace cho từng phân phối hậu nghiệm biên, nên không có sai số Monte Carlo. Các mẫu rút từ Stan dùng cho
    PSIS-LOO và để kiểm tra tiên nghiệm.
panel:
  methods:
    logistic: >-
      Với %{markers}, các biến dự báo được kết hợp bằng hồi quy logistic Bayes, không chọn biến tự động. Tiên nghiệm là
      phân phối chuẩn, với độ lệch chuẩn %{panel_slope_sd} cho hệ số góc (ứng với một độ lệch chuẩn của biến định lượng,
      hoặc một mức của biến phân loại) và %{panel_intercept_sd} cho hệ số chặn. Các hệ số là mode hậu nghiệm.
    scheme: "%{folds} phần và %{repeats} lần lặp"
    size: "Cỡ mẫu được đánh giá theo tiêu chuẩn của Riley cho mô hình dự báo [@riley2020]."
    intervals: "Các tỷ số được kèm khoảng hai đuôi bằng nhau %{level}."
    validation: >-
      Mỗi tổ hợp được thẩm định nội bộ bằng thẩm định chéo phân tầng với %{schemes}. AUC quan sát của tổ hợp là AUC thẩm
      định chéo, với KTC được nới rộng để tính đến việc ước lượng lại. Điểm cắt, số đếm và độ hiệu chuẩn dựa trên nguy
      cơ trung bình của mỗi người từ các lần ước lượng không có người đó.
    frozen: Sau đó công thức được cố định và áp dụng cho tập thẩm định.
    missing: Những người thiếu biến dự báo bị loại khỏi tổ hợp đó.
    imputed: >-
      Các biến dự báo còn thiếu của tổ hợp được điền %{count} lần bằng chuỗi phương trình với ghép trung bình dự báo
      [@white2011], dựa trên các biến khác của tổ hợp và kết cục; kết quả của một chỉ dấu riêng lẻ không bao giờ được
      điền khuyết. Công thức của tổ hợp được ước lượng chung trên các bộ số liệu đã điền khuyết, với khoảng được nới
      rộng theo quy tắc Rubin. Việc điền khuyết được lặp lại trong từng phần của thẩm định chéo. Khi tính điểm cho một
      người, giá trị thiếu được thay bằng trung bình, nên kết cục của người đó không ảnh hưởng đến điểm của họ.
    stand_ins: Trong tập thẩm định, biến dự báo bị thiếu được thay bằng trung bình của tập xây dựng.
    shifted: Hệ số chặn được dịch về %{prevalence} [@prentice1979].
    psis_loo: >-
      Các tổ hợp còn được so sánh bằng log mật độ dự báo kỳ vọng, từ thẩm định chéo bỏ-một làm trơn Pareto (PSIS-LOO)
      [@vehtari2017]; chênh lệch lớn hơn 4 và lớn hơn hai lần sai số chuẩn được coi là rõ ràng.
    cross_validation: >-
      Các tổ hợp còn được so sánh bằng log mật độ dự báo thẩm định chéo, sau khi ước lượng lại cả
      hai trên những người chung; chênh lệch lớn hơn 4 và lớn hơn hai lần sai số chuẩn được coi là rõ ràng.
  validated: "AUC của %{markers} đã được thẩm định chéo."
  predictors: "%{marker} gồm %{names}."
  risk: nguy cơ
  score: điểm số
  formula: "Theo %{marker}, %{score} bằng 1 / (1 + exp(−*L*)), trong đó *L* = %{equation}."
  by_question: >-
    Theo %{marker}, %{score} bằng 1 / (1 + exp(−*L*)), và mỗi cách chia có công thức và điểm cắt riêng.
  no_risk: Điểm số này dựa trên tỷ lệ ca bệnh trong mẫu, và không phải là nguy cơ của người bệnh.
  indicator: "(%{name} = %{value})"
  in_unit: "%{name} tính bằng %{unit}"
  units: Công thức dùng %{units}.
  codes: "%{name} được mã hóa %{codes}."
  conditions: Điều kiện trong ngoặc bằng 1 nếu đúng và bằng 0 nếu sai.
  natural_log: Ở đây log là logarit tự nhiên.
  see_odds: "%{table} trình bày các tỷ số chênh."
  see_formula: "%{table} trình bày các hệ số của tổ hợp."
  coefficients: Hệ số và tỷ số chênh của %{marker}.
  coefficients_alone: Hệ số của %{marker}.
  fitted_to: Ước lượng trên %{cases} %{case_people} và %{controls} %{control_people}.
  coefficients_note: >-
    Mỗi tỷ số chênh ứng với một đơn vị của biến dự báo như được viết, hoặc một mức so với mức khác, khi giữ nguyên các
    biến còn lại.
  if_missing: Khi thiếu một biến dự báo, mỗi số hạng của biến đó lấy giá trị ở cột "Nếu thiếu" trong bảng.
  stand_in: Nếu thiếu
  complete_cases: Nếu không điền khuyết, ở %{count} người có đủ các biến dự báo, AUC thẩm định chéo là %{auc}.
  no_complete_cases: Số người có đủ các biến dự báo quá ít để phân tích mà không điền khuyết.
  predictor: Biến dự báo
  intercept: Hệ số chặn
  coefficient: Hệ số
  odds_ratio: Tỷ số chênh (%{interval})
  against: "%{name}: %{value} so với %{reference}"
  added:
    adding: việc thêm %{added} vào %{second}
    instead: việc dùng %{first} thay cho %{second}
    sentence: >-
      Trên cùng %{count} người, %{subject} %{ranking} khả năng phân biệt, với AUC đã thẩm định %{auc_first} so với
      %{auc_second}, chênh lệch %{difference}, và %{risks} độ chính xác của nguy cơ dự báo, với chênh lệch log mật độ dự
      báo %{gain} (sai số chuẩn %{error}; %{method}).
    better: cải thiện
    worse: làm giảm
    unclear: không làm thay đổi rõ
    psis_loo: PSIS-LOO
    cross_validation: thẩm định chéo
    unreliable: PSIS-LOO không đáng tin cậy ở %{count} người trong số này.
  nomogram:
    see: "%{figure} trình bày %{marker} dưới dạng toán đồ."
    caption: >-
      Toán đồ của %{marker}. Dóng thẳng mỗi biến dự báo lên thang trên cùng để lấy điểm, cộng các điểm lại, rồi dóng thẳng
      xuống từ tổng điểm đó.
    points: Điểm
    total: Tổng điểm
  calculator:
    incomplete: Hãy nhập giá trị cho mọi ô.
    impossible: Không thể tính công thức với các giá trị này.
    averaged: "Để trống, nên dùng giá trị trung bình của nghiên cứu:"
    outside: "Nằm ngoài khoảng giá trị của nghiên cứu, nên đây là ngoại suy:"
  finding:
    auc: >-
      %{marker} có AUC thẩm định chéo là %{auc}, so với AUC biểu kiến %{apparent} ở chính những người được dùng để xây
      dựng
  main:
    under_auc: biểu kiến %{apparent}
    remark: >-
      AUC và các số đếm của tổ hợp được tính bằng thẩm định chéo; AUC biểu kiến là AUC của công thức ở chính những
      người được dùng để xây dựng nó.
  curves:
    remark: Đường cong của tổ hợp là đường đã thẩm định.
  comparison:
    remark: Trên những người được dùng để xây dựng, tổ hợp dùng điểm số đã thẩm định và không có kiểm định DeLong.
  values:
    remark: Ở những người được dùng để xây dựng tổ hợp, nguy cơ được tính bằng thẩm định chéo.
  risks:
    calibrated: Qua thẩm định chéo, %{marker} có độ dốc hiệu chuẩn %{calibration_slope} và điểm Brier %{brier}.
  checks:
    line:
      prior_slight: '**Tiên nghiệm:** các hệ số hầu như không phụ thuộc vào tiên nghiệm.'
      prior_matters: >-
        **Tiên nghiệm:** độ lớn của các hệ số phụ thuộc vào tiên nghiệm, điều thường gặp khi ít dữ liệu hoặc có biến
        dự báo mạnh.
checking:
  panel:
    line: "(tổ hợp): hồi quy %{model} theo %{terms}; giá trị là nguy cơ đã thẩm định"
    level: "%{name} (so với %{reference})"
