range: "%{lower} đến %{upper}"
and: và
or: hoặc
"yes": có
"no": không
group:
  case_name: Nhóm có bệnh
  control_name: Nhóm không bệnh
  case_group: nhóm có bệnh
  control_group: nhóm không bệnh
  case_people: người có bệnh
  control_people: người không bệnh
  case_among: thuộc nhóm có bệnh
  control_among: thuộc nhóm không bệnh
  case_person: một người có bệnh
  control_person: một người không bệnh
  condition: có bệnh
  default_competing: biến cố cạnh tranh
  named_group: nhóm %{name}
  named_people: người thuộc nhóm %{name}
  named_among: thuộc nhóm %{name}
  named_person: một người thuộc nhóm %{name}
  verbs: ""
  verb_person: "một người thuộc nhóm %{name}"
  verb_among: "thuộc nhóm %{name}"
  verb_people: "người thuộc nhóm %{name}"
  verb_group: "nhóm %{name}"
  own_word: "^nhóm "
  case: "%{case_name}"
  control: "%{control_name}"
interval: {hdi: "HDI %{level}", eti: "khoảng hai đuôi bằng nhau %{level}", ci: "KTC %{level}"}
model:
  rank: Binormal theo hạng
  normal: Chuẩn
  log: Log-chuẩn
  boxcox: Box–Cox
  bootstrap: Bootstrap Bayes
  empirical: Thực nghiệm
  observed: Quan sát
method:
  rank: mô hình binormal theo hạng
  normal: mô hình binormal
  log: mô hình binormal trên thang logarit
  boxcox: mô hình binormal Box–Cox
  bootstrap: bootstrap Bayes
  empirical: đường cong của chính mẫu
direction: {higher: cao, lower: thấp}
quantity:
  auc: AUC
  a: Độ phân tách, a
  b: Tỷ số độ lệch chuẩn, b
  mu0: Trung bình %{control_group}, μ₀
  delta: Hiệu hai trung bình, δ
  sigma0: ĐLC %{control_group}, σ₀
  sigma1: ĐLC %{case_group}, σ₁
  lambda: Số mũ Box–Cox, λ
  auc_adjusted: AUC hiệu chỉnh
  auc_mean_centre: AUC ở trung tâm trung bình
  auc_new_centre: AUC ở một trung tâm mới
  tau_level: ĐLC giữa các trung tâm, về mức
  tau_accuracy: ĐLC giữa các trung tâm, về Φ⁻¹(AUC)
  cutoff: Điểm cắt
  sensitivity: Độ nhạy
  specificity: Độ đặc hiệu
  youden: Chỉ số Youden J
  youden_out_of_bag: J ngoài mẫu
  sensitivity_out_of_bag: Độ nhạy, hiệu chỉnh ngoài mẫu
  specificity_out_of_bag: Độ đặc hiệu, hiệu chỉnh ngoài mẫu
  lr_positive: Tỷ số khả dĩ dương
  lr_negative: Tỷ số khả dĩ âm
  ppv: Giá trị tiên đoán dương
  npv: Giá trị tiên đoán âm
  true_positive: Dương tính thật
  false_negative: Âm tính giả
  false_positive: Dương tính giả
  true_negative: Âm tính thật
  auc_smooth: Diện tích của đường cong trơn phía sau các giá trị
  sensitivity_at_target: Độ nhạy tại mục tiêu, điểm cắt chọn lại
  specificity_at_target: Độ đặc hiệu tại mục tiêu, điểm cắt chọn lại
rule:
  youden: chỉ số Youden
  value: ấn định tại %{setting}
  sensitivity: độ nhạy ít nhất %{setting}
  specificity: độ đặc hiệu ít nhất %{setting}
  cost_ratio: tỷ số chi phí %{setting}
  treat_all: Điều trị tất cả
  treat_none: Không điều trị ai
  value_by: ấn định cho từng nhóm theo %{setting}
  in_group: "%{cutoff} (%{group})"
figure:
  fpf: 1 − độ đặc hiệu
  tpf: Độ nhạy
  share: Tỷ lệ trong nhóm
  density: Mật độ
  posterior: Hậu nghiệm
  prior: Tiên nghiệm
  probability: Xác suất
  band: "%{interval}, từng điểm"
  extrapolated: Ngoài giới hạn phát hiện
  iteration: Lần lặp
  rank: Hạng trong toàn bộ mẫu
  chain: Chuỗi %{number}
  qq_expected: Phân vị chuẩn lý thuyết
  qq_observed: Phần dư chuẩn hóa
  bin: Khoảng, từ ít đến nhiều nghi ngờ
  people: Số người
  observed: Quan sát
  predicted: Dự báo
  prevalence: Tỷ lệ hiện mắc
  predictive_value: Giá trị tiên đoán
  ppv: Dương (PPV)
  npv: Âm (NPV)
  risk: Ngưỡng nguy cơ
  net_benefit: Lợi ích ròng
  pooled: Toàn bộ đối tượng
  adjusted: Hiệu chỉnh
  normal_score: Điểm chuẩn
  control_value: "X₀, %{control_name}: %{marker}"
  case_value: "X₁, %{case_name}: %{marker}"
  threshold: Ngưỡng r
workbook:
  too_long: Bảng này quá dài đối với một trang tính. Xem tệp %{file}.
  main: Bảng chính
quarto: # the words that Quarto writes itself; it has no Vietnamese
  toc-title-document: Mục lục
  section-title-references: Tài liệu tham khảo
  title-block-author-single: Tác giả
  title-block-author-plural: Tác giả
  title-block-affiliation-single: Đơn vị
  title-block-affiliation-plural: Đơn vị
  callout-warning-title: Cảnh báo
  callout-important-title: Quan trọng
  crossref-fig-title: Hình
  crossref-tbl-title: Bảng
  crossref-sec-prefix: Mục
  crossref-eq-prefix: Công thức
auc:
  observed: AUC quan sát
  model: AUC mô hình
