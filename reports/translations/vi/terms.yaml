range: "%{lower} đến %{upper}"
and: và
"yes": có
"no": không
group: {control: Nhóm không bệnh, case: Nhóm có bệnh}
interval: {hdi: "HDI %{level}", eti: "khoảng hai đuôi bằng nhau %{level}", ci: "KTC %{level}"}
model:
  rank: Binormal theo hạng
  normal: Chuẩn
  log: Log-chuẩn
  boxcox: Box–Cox
  bootstrap: Bootstrap Bayes
  empirical: Thực nghiệm
method:
  rank: mô hình binormal theo hạng
  normal: mô hình binormal
  log: mô hình binormal trên thang logarit
  boxcox: mô hình binormal Box–Cox
  bootstrap: bootstrap Bayes
direction: {higher: cao, lower: thấp}
quantity:
  auc: AUC
  a: Độ phân tách, a
  b: Tỷ số độ lệch chuẩn, b
  mu0: Trung bình nhóm không bệnh, μ₀
  delta: Hiệu hai trung bình, δ
  sigma0: ĐLC nhóm không bệnh, σ₀
  sigma1: ĐLC nhóm có bệnh, σ₁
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
  lr_positive: Tỷ số khả dĩ dương
  lr_negative: Tỷ số khả dĩ âm
  ppv: Giá trị tiên đoán dương
  npv: Giá trị tiên đoán âm
  true_positive: Dương tính thật
  false_negative: Âm tính giả
  false_positive: Dương tính giả
  true_negative: Âm tính thật
  share: Tất cả
  share_cases: Nhóm có bệnh
  share_controls: Nhóm không bệnh
rule:
  youden: chỉ số Youden
  value: ấn định tại %{setting}
  sensitivity: độ nhạy ít nhất %{setting}
  specificity: độ đặc hiệu ít nhất %{setting}
  cost_ratio: tỷ số chi phí %{setting}
  treat_all: Điều trị tất cả
  treat_none: Không điều trị ai
figure:
  fpf: 1 − độ đặc hiệu (tỷ lệ dương tính giả)
  tpf: Độ nhạy (tỷ lệ dương tính thật)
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
  qq_expected: Điểm chuẩn theo mô hình
  qq_observed: Điểm chuẩn quan sát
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
  pooled: Toàn bộ mẫu
  adjusted: Hiệu chỉnh
  normal_score: Điểm chuẩn
  control_value: "X₀, không bệnh: %{marker}"
  case_value: "X₁, có bệnh: %{marker}"
  threshold: Ngưỡng r
workbook:
  too_long: Bảng này quá dài đối với một trang tính. Xem tệp %{file}.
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
