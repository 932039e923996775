problem:
  nothing_to_analyse: "chưa có gì để phân tích. Hãy ghi ít nhất một cột vào `markers`."
  nothing_to_impute: "`impute` chỉ dùng cho các biến dự báo của `associations` và `panels`, mà ở đây không có. Kết quả
    của chính một chỉ dấu không bao giờ được gán thay thế."
  associations_and_repeated: "không thể dùng `associations` cùng với `repeated`: các mô hình này coi mỗi dòng là một
    người khác nhau. Hãy phân tích trong một bộ số liệu mà `where` chỉ giữ một dòng cho mỗi người."
  in_adjusted_model: "associations, mô hình đa biến: "
  association_few_events: "trong số những người có số liệu, chỉ có %{count} biến cố hoặc người ở nhóm nhỏ hơn. Một tỷ số
    cần ít nhất %{fewest}. Hãy bỏ biến dự báo bị thiếu ở nhiều người."
  association_many_terms: "không thể ước lượng %{terms} hệ số từ %{count} biến cố hoặc người ở nhóm nhỏ hơn: mỗi hệ số cần
    ít nhất %{fewest}. Hãy gộp các mức trong `derive`, hoặc ghi ít biến hơn vào `adjusted`."
  association_no_estimate: "associations: số liệu không cho biết ảnh hưởng của %{names}. Có biến dự báo chỉ thay đổi ở
    những người rời nghiên cứu trước biến cố đầu tiên. Hãy bỏ biến đó."
  level_incomplete: "không ai ở mức %{value!r} của %{name!r} có đủ các biến dự báo khác. Hãy đặt `impute: true`, hoặc gộp
    mức này với một mức khác trong `derive`."
  predictor_many_levels: "biến này có %{count} giá trị khác nhau không phải là số, trong khi một biến phân loại có tối đa %{most}."
  rare_levels: "có dưới %{fewest} người mang giá trị %{levels}, có thể là một ghi chú hoặc ngày tháng, và bài báo sẽ in nó
    ra. Hãy gộp với mức khác trong `derive`, ghi vào `missing`, hoặc đặt tên cho nó trong `values` của cột."
topic:
  associations: Các yếu tố liên quan đến kết cục
missing:
  lacked: "Thiếu số liệu về %{lacked}."
  lacked_developed: "Trong tập xây dựng, thiếu số liệu về %{lacked}."
  counted: "%{names} (n\_=\_%{count})"
  split: "%{names} (%{cases} người %{case_among}, %{controls} người %{control_among})"
  only_cases: "%{names} (%{count} người, đều %{case_among})"
  all_controls: "%{lacked}, tất cả đều %{control_among}"
  all_cases: "%{lacked}, tất cả đều %{case_among}"
  only_controls: "%{names} (%{count} người, đều %{control_among})"
  uneven: Số liệu thiếu không đều giữa các nhóm có thể gây sai lệch những ước lượng chỉ dựa trên người có số liệu.
  see_comparison: "%{table} so sánh %{count} người thiếu ít nhất một giá trị với những người còn lại."
  not_compared: Tổng cộng có %{count} trường hợp thiếu số liệu. Không so sánh với những người còn lại, vì mỗi bên cần ít nhất năm người riêng biệt.
  caption: Những người thiếu ít nhất một chỉ dấu hoặc biến dự báo, và những người có đủ số liệu.
  lacking: Thiếu số liệu
  complete: Đủ số liệu
associations:
  predictor: Yếu tố
  reference: Tham chiếu
  complete: Ca đủ số liệu
  group: {case: "%{case_name}", control: "%{control_name}"}
  against: "%{name} (%{value} so với %{reference})"
  per_unit: "%{name} (tăng 1\_%{unit})"
  per_one: "%{name} (tăng 1 đơn vị)"
  short: {odds_ratio: OR, hazard_ratio: HR, univariable: "%{ratio} thô", multivariable: "%{ratio} hiệu chỉnh"}
  long: {odds_ratio: OR, hazard_ratio: HR, univariable: "%{ratio} thô", multivariable: "%{ratio} hiệu chỉnh"}
  plural: {odds_ratio: tỷ số chênh (OR), hazard_ratio: tỷ số nguy hại (HR)}
  axis: {odds_ratio: Tỷ số chênh (thang logarit), hazard_ratio: Tỷ số nguy hại (thang logarit)}
  caption: "Các yếu tố liên quan đến kết cục, cùng %{ratios}."
  figure: "Biểu đồ rừng của %{ratios}, với khoảng tin cậy %{level}. Đường chấm ứng với tỷ số bằng 1."
  see: "%{table} trình bày mối liên quan của từng yếu tố với kết cục."
  see_figure: "%{figure} minh họa các kết quả này."
  opening: {univariable: "Khi phân tích đơn biến,", multivariable: "Sau khi hiệu chỉnh,"}
  none: "%{opening} không yếu tố nào liên quan rõ với kết cục: mọi KTC đều chứa 1."
  found: "%{ratio} là %{values}."
  more: KTC của %{count} tỷ số khác cũng không chứa 1.
  others: "%{opening} %{names} không %{count|liên quan|liên quan} có ý nghĩa thống kê với kết cục."
  many: "%{count} yếu tố còn lại"
  complete_agrees: Phân tích trên các ca đủ số liệu cho cùng kết luận.
  complete_differs: "Trên các ca đủ số liệu, kết luận có khác: %{ratio} là %{values}."
  no_complete_cases: Số ca đủ số liệu quá ít để phân tích riêng.
  passed:
    linearity: Không thấy sai lệch rõ so với giả định tuyến tính.
    proportional_hazards: Không thấy sai lệch rõ so với giả định nguy hại tỷ lệ.
    collinearity: Đa cộng tuyến không đáng kể (hệ số phóng đại phương sai lớn nhất là %{value}).
  flagged:
    linearity: Mối liên quan không tuyến tính đối với %{names}, nên tỷ số cho mỗi đơn vị chỉ là giá trị trung bình trên toàn khoảng.
    proportional_hazards: Giả định nguy hại tỷ lệ không thỏa đối với %{names}, nên tỷ số đó là giá trị trung bình trong thời gian theo dõi.
    collinearity: >-
      Hệ số phóng đại phương sai vượt %{most} đối với %{names} (lớn nhất là %{value}), nên khó tách riêng ảnh hưởng của
      các yếu tố này.
    events_per_term: >-
      Mô hình đa biến có %{value} biến cố cho mỗi hệ số, ít hơn mức thông thường là %{fewest}, nên các tỷ số có thể bị
      ước lượng quá mức.
  note:
    unit: Với biến định lượng, tỷ số ứng với mức tăng một đơn vị.
    adjusted: Các tỷ số hiệu chỉnh thuộc cùng một mô hình đa biến (n = %{count}; %{cases} người %{case_among}).
    available: Mỗi tỷ số thô được tính trên những người có số liệu của yếu tố đó.
    imputed: Số đếm và số tóm tắt là của giá trị quan sát được; các tỷ số được gộp qua các lần gán giá trị.
    complete: Cột cuối là %{ratio} ở những người không phải gán giá trị nào.
    firth: Ước lượng có phạt của Firth, vì có yếu tố phân tách hoàn toàn kết cục.
    odds_ratio: "KTC: khoảng tin cậy; OR: tỷ số chênh."
    hazard_ratio: "KTC: khoảng tin cậy; HR: tỷ số nguy hại."
  methods:
    model: >-
      Tỷ số chênh (OR) thô của từng yếu tố được ước lượng bằng hồi quy logistic, với khoảng tin cậy %{level} và kiểm
      định hai phía theo Wald.
    competing: Biến cố cạnh tranh được coi là kiểm duyệt, nên đây là tỷ số nguy hại theo nguyên nhân.
    described: >-
      Trong bảng các yếu tố, biến định lượng được mô tả bằng trung bình nếu phân bố gần đối xứng, nếu không thì bằng
      trung vị.
    adjusted: "Mô hình đa biến gồm %{predictors}; không chọn biến tự động."
    developed: Các mô hình này được ước lượng trên tập xây dựng.
    firth: >-
      Khi có yếu tố phân tách hoàn toàn kết cục, chúng tôi dùng hàm hợp lý có phạt của Firth [@firth1993], với khoảng tin
      cậy và kiểm định theo hàm hợp lý biên dạng, trừ khi có gán giá trị thiếu.
    checks: "Chúng tôi kiểm tra: %{checks}."
    bonferroni: Các phép kiểm này được hiệu chỉnh Bonferroni theo số yếu tố.
    linearity: "tính tuyến tính bằng kiểm định score cho spline bậc ba giới hạn có ba nút"
    proportional_hazards: giả định nguy hại tỷ lệ bằng phần dư Schoenfeld [@grambsch1994]
    collinearity: đa cộng tuyến bằng hệ số phóng đại phương sai
    imputed: >-
      Giá trị thiếu của các yếu tố được gán %{count} lần bằng chuỗi phương trình với ghép trung bình dự báo
      [@white2011], dựa trên các yếu tố khác và kết cục; kết quả được gộp theo quy tắc Rubin. Cách này giả định số liệu
      thiếu ngẫu nhiên.
    available: Mỗi mô hình được ước lượng trên những người có đủ các yếu tố của mô hình đó.
