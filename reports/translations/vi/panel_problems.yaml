# Những điều bị từ chối hoặc được cảnh báo ở các tổ hợp và điểm nguy cơ.
problem:
  in_panel: "tổ hợp %{name!r}: "
  in_predictor: "tổ hợp %{panel!r}, biến dự báo %{name!r}: "
  in_association: "associations, biến dự báo %{name!r}: "
  reference_unknown: "`reference` của biến này là %{value!r}, nhưng các mức của nó là %{levels}."
  too_few_to_impute: "chỉ có %{cases} người trong nhóm có bệnh và %{controls} người trong nhóm không bệnh có biến dự báo
    %{value!r}. Để điền khuyết cần ít nhất %{fewest} người mỗi nhóm. Hãy bỏ biến này."
  panels_and: "không thể dùng `panels` cùng với `%{name}`. Hãy phân tích các tổ hợp trong một bộ dữ liệu không có khóa
    này. Hiệp biến hoặc trung tâm có thể là một biến dự báo của tổ hợp."
  panel_key_taken: "%{value!r} vừa là khóa của một chỉ dấu vừa là khóa của một tổ hợp. Hãy đặt khóa khác cho tổ hợp."
  too_many_terms: "một tổ hợp nhận tối đa %{most} biến dự báo, nhưng tổ hợp này có %{count}. Biến phân loại được tính một
    lần cho mỗi mức sau mức đầu tiên. Hãy chọn biến dự báo theo cơ sở lâm sàng, trước khi xem dữ liệu."
  more_terms_than_people: "không thể ước lượng %{count} hệ số từ %{people} người. Hãy dùng ít biến dự báo hơn."
  not_a_predictor: "`%{name}` có %{value!r}, nhưng tên này không nằm trong `predictors`."
  factor_of_expression: "chỉ có thể ghi tên cột trong `factors`. Hãy đặt tên cho biểu thức trong `derive` trước."
  neither_column_nor_expression: "không có cột nào mang tên này, và cũng không đọc được nó như một biểu thức. "
  predictor_has_role: "biến này là, hoặc được tính từ, cột %{column!r}, tức `%{role}` của bộ dữ liệu. Cột đó không thể
    là biến dự báo."
  predictor_is_outcome: "biến dự báo %{value!r} có một giá trị ở mọi ca bệnh và một giá trị khác ở mọi ca chứng, nên nó
    chính là kết cục dưới tên khác. Hãy bỏ biến này."
  predictor_constant: "biến dự báo %{value!r} không đổi ở những người có đủ các biến dự báo. Hãy bỏ biến này."
  predictor_redundant: "biến dự báo %{value!r} trùng với một biến đứng trước, hoặc là tổng có trọng số của nhiều biến.
    Hãy bỏ biến này."
  predictor_cure: "Hãy sửa lại, ghi nó vào `missing`, hoặc ghi tên cột vào `factors`."
  panel_too_few: "có %{cases} người trong nhóm có bệnh và %{controls} người trong nhóm không bệnh có đủ các biến dự báo, trong khi
    việc thẩm định một tổ hợp cần ít nhất %{fewest} người mỗi nhóm. Thiếu: %{lacking}."
  level_only_held_out: "mức %{value!r} của %{name!r} chỉ có trong tập thẩm định, nên công thức không có hệ số cho mức này.
    Hãy gộp nó với mức khác trong `derive`, hoặc loại các dòng đó bằng `where`."
  cutoff_not_a_risk: "điểm cắt %{value!r} không phải là nguy cơ nằm giữa 0 và 1. Hãy viết phần trăm dưới dạng số thập
    phân: 0.2 cho 20%."
  risk_and: "không thể dùng `risk: true` cùng với `%{name}`. Khóa này dành cho một xác suất mắc bệnh chính xác ở mỗi người."
  not_a_risk: "cột %{column!r}: `risk: true` cần xác suất chính xác từ 0 đến 1, nhưng các ô sau thì không: %{cells}. Nếu
    đó là phần trăm, hãy chia cho 100 trong `derive`."
warning:
  missing_predictors: "%{count} trong %{total} người thiếu biến dự báo và bị loại khỏi tổ hợp này. Thiếu: %{lacking}. Nếu
    họ khác với những người còn lại, công thức và độ chính xác của nó có thể không đúng cho mọi người. Đặt
    `impute: true` để giữ lại họ."
  few_cases: "Có %{count} người, trong đó %{cases} người thuộc nhóm có bệnh, cho %{terms} hệ số. Tiêu chuẩn của Riley cho mô
    hình dự báo đòi hỏi %{needed} người. Công thức có thể bị quá khớp hoặc kém chính xác: hãy dùng ít biến dự báo hơn
    hoặc nhiều người hơn."
  level_separates: "Tất cả những người có %{columns} đều có cùng một kết cục, nên độ lớn của hệ số đó do tiên nghiệm
    quyết định. Hãy cân nhắc gộp mức này với một mức khác trong `derive`."
  panel_separation: "Các biến dự báo phân tách hoàn toàn hai nhóm, ở tất cả hoặc một phần số người. Khi đó độ lớn của các
    hệ số do tiên nghiệm quyết định, và không nên hiểu các nguy cơ gần 0 hoặc 1 theo đúng con số."
  no_better_than_chance: "AUC đã thẩm định là %{auc}, nên tổ hợp không tốt hơn ngẫu nhiên ở những người không dùng để xây
    dựng nó. Đảo chiều tổ hợp cũng không giúp ích."
  score_not_risk: "Chưa có tỷ lệ hiện mắc, nên điểm của tổ hợp không phải là nguy cơ của người bệnh: nó dựa trên tỷ lệ ca
    bệnh trong mẫu này. Hãy đặt `prevalence` theo nơi sẽ dùng tổ hợp, hoặc là `sample` nếu lấy mẫu liên tiếp."
  risk_without_prevalence: "Chưa có tỷ lệ hiện mắc, nên độ hiệu chuẩn được đánh giá theo tỷ lệ ca bệnh trong mẫu này, điều
    không có ý nghĩa trong nghiên cứu bệnh-chứng. Hãy đặt `prevalence`, là `sample` nếu lấy mẫu liên tiếp."
  certain_risks: "Có %{count} nguy cơ đúng bằng 0 hoặc 1. Khi tính độ dốc, hệ số chặn và đường hiệu chuẩn, mỗi giá trị này
    được dời nửa khoảng cách về phía nguy cơ khác gần nhất."
caution:
  few_cases: "cỡ mẫu %{count} nhỏ hơn mức %{needed} theo tiêu chuẩn của Riley"
  panel_separation: các biến dự báo phân tách hoàn toàn hai nhóm ở một phần hoặc tất cả số người, nên các hệ số dựa vào tiên nghiệm
  no_better_than_chance: tổ hợp không tốt hơn ngẫu nhiên
