# Sample sizes: sentences for a protocol, notes on them, and refusals.
size:
  column: {total: Tổng, chance: Xác suất}
  row: {planned: Đề xuất, textbook: Công thức kinh điển}
  people:
    both: "%{cases} người có bệnh và %{controls} người không bệnh (tổng cộng %{total} người)"
    cases: "%{cases} người có bệnh"
    controls: "%{controls} người không bệnh"
    series: "%{total} người được chọn liên tiếp (khoảng %{cases} người có bệnh và %{controls} người không bệnh)"
  spread:
    range: độ lệch chuẩn ở nhóm có bệnh bằng %{least} đến %{most} lần ở nhóm không bệnh
    given: độ lệch chuẩn ở nhóm có bệnh bằng %{spread} lần ở nhóm không bệnh
  expected:
    sensitivity: độ nhạy là %{value}%
    specificity: độ đặc hiệu là %{value}%
    prevalence: tỷ lệ hiện mắc là %{value}%
  rates: {sensitivity: độ nhạy, specificity: độ đặc hiệu, both: cả độ nhạy và độ đặc hiệu}
  fit:
    auc: AUC là %{auc} (R² Cox–Snell là %{r_squared})
    r_squared: R² Cox–Snell là %{r_squared}
    modest: R² Cox–Snell là %{r_squared} (bằng %{share}% giá trị lớn nhất có thể)
  criterion:
    overall_risk: "%{people} người để ước lượng nguy cơ chung với sai số 0,05"
    individual_risk: "%{people} người để sai số trung bình của nguy cơ từng người không quá 0,05"
    shrinkage: "%{people} người để mức co hệ số không quá 10%"
    optimism: "%{people} người để độ lạc quan của R² Nagelkerke không quá 0,05"
  textbook:
    obuchowski: Để đối chiếu, công thức của Obuchowski và cộng sự (2004) cho %{people}.
    buderer: Để đối chiếu, công thức của Buderer (1996) cho %{people}.
    normal: Để đối chiếu, phép xấp xỉ chuẩn với hai độ lệch chuẩn bằng nhau cho %{people}.
    ten_events: Để đối chiếu, quy tắc mười biến cố cho mỗi tham số cho %{people}.
  sentence:
    power: >-
      Nếu AUC thật là %{auc}, cỡ mẫu gồm %{people} cho lực thống kê %{power}% để chứng minh AUC lớn hơn %{null}, ở mức
      ý nghĩa hai phía %{alpha}. Cỡ mẫu này được tính bằng cách mô phỏng khoảng DeLong trên thang logit, cho một chỉ dấu
      binormal có %{spread}.
    width: >-
      Nếu AUC thật là %{auc}, cỡ mẫu gồm %{people} cho xác suất %{chance}% để khoảng tin cậy %{level} của AUC có độ rộng
      toàn phần không quá %{width}. Cỡ mẫu này được tính bằng cách mô phỏng khoảng DeLong trên thang logit, cho một chỉ
      dấu binormal có %{spread}.
    accuracy: >-
      Nếu %{expected}, cỡ mẫu gồm %{people} cho xác suất %{chance}% để ước lượng được %{rates} với sai số không quá
      %{margin} điểm phần trăm, tức nửa độ rộng của khoảng Wilson %{level}.
    difference: >-
      Nếu hai chỉ dấu có AUC là %{first} và %{second}, với hệ số tương quan %{correlation} trong mỗi nhóm, việc đo cả
      hai trên %{people} cho lực thống kê %{power}% để phát hiện sự khác biệt, ở mức ý nghĩa hai phía %{alpha}. Cỡ mẫu
      này được tính bằng cách mô phỏng kiểm định DeLong bắt cặp có hiệu chỉnh cho mẫu nhỏ, cho các chỉ dấu binormal có
      %{spread}.
    model: >-
      Nếu số tham số được xem xét là %{parameters}, tỷ lệ hiện mắc là %{prevalence}% và mô hình dự kiến có %{fit}, việc
      xây dựng mô hình cần %{people} theo các tiêu chí của Riley và cộng sự (2020). Các tiêu chí này đòi hỏi %{criteria}.
    assurance: >-
      Với %{cases} người có bệnh và %{controls} người không bệnh (tổng cộng %{total} người), có xác suất %{chance} để
      %{goal}.
    out_of_reach: >-
      Không cỡ mẫu nào cho xác suất %{chance}% để %{goal}. Ngay cả với %{most} người, xác suất cũng chỉ là %{best}.
    basis: >-
      Xác suất này (assurance; O'Hagan và cộng sự, 2005) được lấy trung bình theo phân phối hậu nghiệm từ một nghiên
      cứu thử gồm %{cases} người có bệnh và %{controls} người không bệnh, %{evidence}.
  goal:
    above: nghiên cứu chứng minh được AUC của %{marker} lớn hơn %{null}, ở mức ý nghĩa hai phía %{alpha}
    width: khoảng tin cậy %{level} cho AUC của %{marker} có độ rộng toàn phần không quá %{width}
    accuracy: >-
      khoảng Wilson %{level} cho độ nhạy và độ đặc hiệu của %{marker} đều có nửa độ rộng không quá %{margin} điểm phần
      trăm, khi chọn mẫu liên tiếp với tỷ lệ hiện mắc %{prevalence}%
    better: nghiên cứu chứng minh được AUC của %{marker} lớn hơn AUC của %{other}, ở mức ý nghĩa hai phía %{alpha}
  evidence:
    auc: trong đó AUC có trung bình %{mean} và độ lệch chuẩn %{sd} theo %{method}
    accuracy: trong đó độ nhạy có trung bình %{sensitivity} và độ đặc hiệu có trung bình %{specificity}
    difference: trong đó chênh lệch có trung bình %{mean} và độ lệch chuẩn %{sd}
    with_spread: "%{evidence}. Phép tính giả định %{spread}"
  note:
    title: "Lưu ý: %{note}"
    chosen_cutoff: >-
      Điểm cắt được chọn từ chính dữ liệu của nghiên cứu thử, nên độ nhạy, độ đặc hiệu và cả xác suất này đều có phần
      lạc quan.
    small_pilot: Nghiên cứu thử có một nhóm dưới %{least} người, nên xác suất này chỉ là ước chừng.
    smallest: Các cỡ mẫu có một nhóm dưới %{least} người không được xét.
  form:
    question: {power: Kiểm định AUC, width: Ước lượng AUC, accuracy: Độ nhạy và độ đặc hiệu, difference: So sánh hai chỉ dấu, model: Xây dựng mô hình dự đoán, pilot: Từ nghiên cứu thử}
    input:
      auc: AUC dự kiến
      "null": AUC cần vượt qua
      power: Lực thống kê
      alpha: Mức ý nghĩa, hai phía
      ratio: Số người không bệnh cho mỗi người có bệnh
      width: Độ rộng toàn phần của khoảng tin cậy
      sensitivity: Độ nhạy dự kiến
      specificity: Độ đặc hiệu dự kiến
      margin: Sai số mỗi phía
      prevalence: Tỷ lệ có bệnh
      first: AUC dự kiến của chỉ dấu thứ nhất
      second: AUC dự kiến của chỉ dấu thứ hai
      correlation: Tương quan của chúng trong một nhóm
      chance: Xác suất đạt độ chính xác đó
      spread: Tỷ số độ lệch chuẩn (có bệnh / không bệnh)
      parameters: Số tham số được xem xét
      results: Tài liệu bổ sung của nghiên cứu thử
      marker: Chỉ dấu, nếu có nhiều
      versus: Chỉ dấu khác cần vượt qua
      dataset: Bộ số liệu, nếu có nhiều
    textbook: "Công thức kinh điển cho %{total} người: %{cases} có bệnh và %{controls} không bệnh."
    hint:
      power: &spread Để trống tỷ số độ lệch chuẩn thì cỡ mẫu sẽ đủ cho mọi tỷ số từ 1 đến 2.
      width: *spread
      difference: *spread
      pilot: Hãy nhập AUC cần vượt qua, độ rộng hoặc một chỉ dấu khác. Nếu không nhập gì, mục tiêu là AUC trên 0,5.
      accuracy: >-
        Để trống độ nhạy hoặc độ đặc hiệu nếu chỉ cần chỉ số còn lại. Để trống tỷ lệ có bệnh nếu mỗi nhóm được chọn
        riêng.
      model: >-
        Mỗi biến định lượng là một tham số; biến phân loại có số tham số bằng số mức trừ một. Để trống AUC nếu chưa biết.
  figure:
    goal: "Mục tiêu: %{goal}"
    people: Số người trong nghiên cứu mới (thang logarit)
    chance: Xác suất đạt mục tiêu
    wanted: "Xác suất mong muốn: %{chance}%"
    enough: "%{cases} người có bệnh và %{controls} người không bệnh"
problem:
  size_language: "Ngôn ngữ phải là en hoặc vi, không phải %{value!r}."
  size_range_area: "`%{key}` là một AUC, nên phải từ 0.5 đến dưới 1, như 0.8. Giá trị đã nhập là %{value}. Nếu giá trị thấp nghĩa là có bệnh, hãy nhập AUC theo chiều đó."
  size_range_share: "`%{key}` phải lớn hơn 0 và nhỏ hơn 1. Giá trị đã nhập là %{value}. Hãy viết phần trăm dưới dạng số thập phân: 10% là 0.1."
  size_range_power: "`%{key}` là xác suất thành công, nên phải từ 0.5 đến dưới 1. Giá trị đã nhập là %{value}. Hãy viết 80% là 0.8."
  size_range_alpha: "`%{key}` phải lớn hơn 0 và nhỏ hơn 0.5. Giá trị đã nhập là %{value}. Với mức ý nghĩa 5% hoặc khoảng tin cậy 95%, hãy viết 0.05."
  size_range_margin: "`%{key}` phải lớn hơn 0 và nhỏ hơn 0.5. Giá trị đã nhập là %{value}. Với sai số 5 điểm phần trăm mỗi phía, hãy viết 0.05."
  size_range_prevalence: "`%{key}` phải từ 0.0001 đến 0.9999. Giá trị đã nhập là %{value}. Hãy viết 20% là 0.2."
  size_range_correlation: "`%{key}` phải lớn hơn -1 và nhỏ hơn 1. Giá trị đã nhập là %{value}."
  size_range_ratio: "`%{key}` là số người không bệnh ứng với mỗi người có bệnh, và phải từ 0.001 đến 1000. Giá trị đã nhập là %{value}."
  size_range_spread: "`%{key}` là độ lệch chuẩn của nhóm có bệnh chia cho của nhóm không bệnh, và phải từ 0.1 đến 10. Giá trị đã nhập là %{value}."
  size_range_parameters: "`%{key}` phải là một số nguyên từ 1 đến 1000. Giá trị đã nhập là %{value}."
  size_no_rate: "Hãy nhập `sensitivity`, `specificity` hoặc cả hai."
  size_auc_or_r_squared: "Hãy nhập hoặc `auc` hoặc `r_squared`, không nhập cả hai."
  size_r_squared_too_high: "Với tỷ lệ hiện mắc này, R² Cox–Snell không thể đạt %{most}. Nếu bạn có R² Nagelkerke, hãy nhân nó với %{most}."
  size_not_above_null: "AUC dự kiến, %{value}, không lớn hơn AUC cần vượt, %{null}, nên không nghiên cứu nào chứng minh được điều đó."
  size_no_difference: "Cả hai AUC đều là %{value}, nên không có khác biệt nào để phát hiện."
  size_power_or_width: "Hãy nhập hoặc `power`, để kiểm định AUC so với `null`, hoặc `width`, để ước lượng AUC. `chance` chỉ dùng với `width`."
  size_too_many: "Như vậy sẽ cần hơn %{most} người. Hãy chấp nhận sai số lớn hơn, hoặc chọn một khác biệt lớn hơn."
  size_one_goal: "Hãy chọn một mục tiêu: `null`, `width`, `margin` hoặc `versus`."
  size_margin_and_prevalence: "`margin` và `prevalence` phải đi cùng nhau, và không dùng với `ratio` hay `spread`."
  size_plot_ending: "Tên tệp biểu đồ phải kết thúc bằng .svg, .pdf hoặc .png. Tên đã nhập là %{value!r}."
  no_current_supplement: "%{folder} không chứa kết quả của một lần chạy đã hoàn tất. Hãy chỉ ra thư mục kết quả hoặc tệp supplement.zip của nó, sau khi `binormal run` kết thúc không có lỗi."
  size_which_dataset: "Nghiên cứu thử có nhiều bộ dữ liệu. Hãy chọn một bằng `dataset`: %{known}."
  size_which_marker: "Nghiên cứu thử có nhiều chỉ dấu. Hãy chọn một bằng `marker`: %{known}."
  size_unknown_name: "Nghiên cứu thử không có %{value!r}.%{suggestion} Hiện có: %{known}."
  size_not_converged: "Mô hình của %{marker!r} trong nghiên cứu thử không hội tụ, nên không dùng được để lập kế hoạch. Hãy chạy lại với nhiều mẫu rút hơn, hoặc với `models: []`."
  size_no_auc: "Nghiên cứu thử không có AUC của %{marker!r} trên toàn bộ mẫu."
  size_no_marker: nghiên cứu thử không có chỉ dấu nào để dựa vào.
  size_no_cutoff: "Nghiên cứu thử không có điểm cắt nào cho %{marker!r}. Hãy thêm một điểm cắt vào `cutoffs` rồi chạy lại."
  size_not_compared: "Nghiên cứu thử không có so sánh DeLong giữa %{first!r} và %{second!r}. Hãy thêm cặp này vào `compare` rồi chạy lại."
  size_no_spread: "Ước lượng của nghiên cứu thử có sai số chuẩn bằng 0, như khi hai nhóm không chồng lấn, nên không cho biết độ bất định. Hãy tính từ các giá trị giả định, bằng `size auc` hoặc `size difference`."
  size_repeated: "Nghiên cứu thử có nhiều dòng cho một người, nên độ nhạy và độ đặc hiệu có vẻ chắc chắn hơn thực tế. Hãy tính từ các giá trị giả định, bằng `size accuracy`."
