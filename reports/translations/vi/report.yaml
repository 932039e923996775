title: Phân tích ROC
banner:
  title: Không hội tụ
  text: >-
    Ít nhất một mô hình không đạt các kiểm tra hội tụ. Các con số của nó được đánh dấu † và không được dùng để báo
    cáo. Tài liệu bổ sung không được tạo.
summary:
  heading: Tóm tắt
  terms: >-
    AUC, diện tích dưới đường cong ROC, là xác suất %{case_person} có giá trị đáng ngờ hơn %{control_person}: 0,5 là
    ngẫu nhiên và 1 là hoàn hảo. HDI, khoảng mật độ cao nhất, là khoảng ngắn nhất chứa giá trị thật với xác suất
    %{level}. KTC là khoảng tin cậy.
  luck: Chỉ dấu tốt nhất trong nhiều chỉ dấu dẫn đầu một phần nhờ may mắn, và có lẽ sẽ kém hơn ở bệnh nhân mới.
  not_compared: Các chỉ dấu chưa được so sánh trực tiếp với nhau; khóa `compare` trong cấu hình sẽ làm việc đó.
column:
  dataset: Bộ dữ liệu
  marker: Chỉ dấu
  model: Mô hình
  group: Nhóm
  quantity: Đại lượng
  n: Được phân tích
  sizes: "%{case_name} / %{control_name}"
  missing: Thiếu
  censored: Ngoài giới hạn
  span: Phạm vi
  warnings: Cảnh báo
  posterior: Trung bình (%{interval})
  sd: ĐLC
  published: Đã công bố
  difference: Chênh lệch
  error: Sai số Monte Carlo
  people: Số lượng
  stratum: Tầng
  range: Phạm vi
  raw: Diện tích thô
  mean: Chiều cao trung bình
  mcclish: McClish
  pair: So sánh
  p_better: P(thứ nhất tốt hơn)
  p_value: p theo DeLong
  p_holm: p theo Holm
  p_best: P(tốt nhất)
  check: Kiểm tra
  verdict: Kết luận
  fit: Mô hình
  ess_bulk: ESS trung tâm
  ess_tail: ESS đuôi
  divergences: Phân kỳ
  depth: Độ sâu cây
  passed: Đạt
  elpd: ELPD (SE)
  elpd_difference: Chênh lệch so với tốt nhất (SE)
  unreliable: Số dòng có k > 0,7
  software: Phần mềm
  version: Phiên bản
  number: Số
  item: Mục
  where: Vị trí, hoặc nội dung của tác giả
  column: Cột trong tệp
  codes: Mã
  both: n
  auc_first: "AUC 1"
  auc_second: "AUC 2"
  gap: Chênh lệch (KTC %{level})
overview:
  heading: Tổng quan các chỉ dấu
  text: "%{table} và %{figure} đặt các chỉ dấu cạnh nhau, xếp theo AUC quan sát."
  table: AUC của từng chỉ dấu.
  forest: >-
    AUC quan sát của từng chỉ dấu kèm %{interval}, xếp theo khoảng cách tới mức ngẫu nhiên. Dấu rỗng là AUC mô hình, nếu
    có. Hình thoi xanh là chỉ dấu đi ngược chiều giả định, nếu có.
  forest_leading: >-
    %{count} AUC quan sát xa mức ngẫu nhiên nhất, kèm %{interval}. Dấu rỗng là AUC mô hình, nếu có. Hình thoi xanh là
    chỉ dấu đi ngược chiều giả định, nếu có.
  sort: Chọn tiêu đề của một cột để sắp xếp theo cột đó.
  warnings: Cảnh báo về các chỉ dấu không có mục riêng.
data:
  heading: Dữ liệu đã đọc
  text: >-
    %{codes} cho biết những mã nào trong tệp tạo nên mỗi nhóm, còn %{groups} nêu phạm vi các giá trị được phân tích,
    làm tròn ra phía ngoài. Hãy đối chiếu cả hai với hồ sơ gốc.
  groups: Giá trị theo nhóm.
  distribution: Phân phối của %{marker} ở từng nhóm.
  codes: Mã của từng nhóm.
models:
  heading: Mô hình và phân phối tiên nghiệm
  family: >-
    Mô hình binormal giả định mỗi nhóm có phân phối chuẩn trên một thang đo tăng $h(X)$ nào đó. Khi ấy đường cong
    ROC là $\mathrm{ROC}(t) = \Phi(a + b\,\Phi^{-1}(t))$ tại tỷ lệ dương tính giả $t$, và diện tích dưới đường
    cong là $\Phi(a/\sqrt{1 + b^2})$. Mọi kết quả được tính trên từng mẫu hậu nghiệm rồi mới tóm tắt.
  rank: >-
    **Binormal theo hạng.** Thang đo được để ngỏ, và mô hình chỉ dùng thứ tự của các giá trị
    [@dorfman1969; @metz1998]. Các giá trị được đếm trong những khoảng có thứ tự, với xác suất suy từ hai phân
    phối chuẩn tiềm ẩn có chung điểm chia. Tiên nghiệm gồm $\Phi^{-1}(\mathrm{AUC}) \sim N(0; %{auc_sd}^2)$, phân
    phối chuẩn có độ lệch chuẩn (ĐLC) %{rank_b_sd} cho $\log b$, và phân phối Dirichlet cho xác suất gộp của các khoảng.
  normal: >-
    **Chuẩn.** Bản thân các giá trị có phân phối chuẩn: $X_0 \sim N(\mu_0, \sigma_0^2)$ ở %{control_group}, và
    $X_1 \sim N(\mu_0 + \delta, \sigma_1^2)$ ở %{case_group}, với $\sigma$ là độ lệch chuẩn (ĐLC).
  log: >-
    **Log-chuẩn.** Logarit tự nhiên của các giá trị có phân phối chuẩn trong mỗi nhóm; $\mu_0$, $\delta$,
    $\sigma_0$ và $\sigma_1$ đều tính trên thang đó.
  boxcox: >-
    **Box–Cox.** Thang đo là $(X^\lambda - 1)/\lambda$, với một $\lambda$ chung cho hai nhóm [@box1964]. Tiên
    nghiệm của nó là phân phối chuẩn có trung bình %{lambda_mean} và ĐLC %{lambda_sd}.
  default_priors: >-
    Tiên nghiệm mặc định cho giá trị đo không có đơn vị: $\Phi^{-1}(\mathrm{AUC}) \sim N(0; %{auc_sd}^2)$, phân
    phối chuẩn có ĐLC %{b_sd} cho $\log b$, và tiên nghiệm rộng cho vị trí và độ phân tán trên thang chuẩn hóa.
  own_priors: Phân phối tiên nghiệm cho %{marker} là %{priors}.
  censoring: >-
    Một giá trị ngoài giới hạn phát hiện được đưa vào hàm khả dĩ dưới dạng xác suất nằm ngoài giới hạn đó. Trong đường
    cong thực nghiệm và bootstrap, nó được chia cho các giá trị đo được nằm ngoài giới hạn ấy, như trong ước lượng
    Kaplan–Meier; nếu không có giá trị nào như vậy, nó đồng hạng với các giá trị khác ở vùng đó.
  beside: >-
    Các bảng chi tiết của báo cáo còn nêu AUC quan sát (thực nghiệm) với khoảng tin cậy DeLong thông thường
    [@delong1988], như các phần mềm khác vẫn in, và bootstrap Bayes [@rubin1981; @gu2008] với %{draws} mẫu độc lập. Cả
    hai chỉ để đối chiếu; các khoảng cần báo cáo là các khoảng ở bảng chính.
  prior_mu0: phân phối chuẩn (trung bình %{mean}; độ lệch chuẩn %{sd}) cho trung bình của %{control_group}
  prior_delta: phân phối chuẩn (trung bình %{mean}; độ lệch chuẩn %{sd}) cho hiệu hai trung bình
  prior_sigma: phân phối nửa chuẩn (tham số thang %{scale}) cho độ lệch chuẩn của mỗi nhóm
accuracy:
  text: Phân tích giả định giá trị %{direction} gợi ý %{condition}.
  parameters: Phân phối hậu nghiệm của %{method} cho %{marker}.
  published: >-
    Phân phối hậu nghiệm cho %{marker} bên cạnh kết quả đã công bố. Chênh lệch là trung bình ở đây trừ trung bình đã
    công bố. Sai số Monte Carlo tính cho cả hai lần chạy, với giả định lần đã công bố có 1000 mẫu hiệu dụng.
  agrees: Mọi chênh lệch trong %{table} đều trong phạm vi ba lần sai số Monte Carlo, nên kết quả đã công bố được tái lập.
  differs: "Trong %{table}, các đại lượng sau lệch quá ba lần sai số Monte Carlo: %{quantities}."
  models: >-
    AUC của %{marker} theo từng phương pháp, để đối chiếu. Các khoảng là %{hdi}, riêng AUC thực nghiệm (tức AUC quan
    sát) dùng %{ci} DeLong thông thường.
  roc: >-
    Đường cong ROC của %{marker}: trung bình hậu nghiệm kèm %{interval} từng điểm, trên nền đường cong thực nghiệm.
  density: >-
    (A) Phân phối hậu nghiệm của AUC của %{marker}, phần tô là %{interval}. (B) Diện tích của đường cong trơn phía sau
    các giá trị: suy ra từ tiên nghiệm khi chưa có dữ liệu, so với hậu nghiệm.
  density_only: Phân phối hậu nghiệm của AUC của %{marker}, phần tô đậm là %{interval}.
  partial: >-
    Diện tích từng phần của %{marker}, trên ba thang. Chiều cao trung bình là diện tích thô chia cho độ rộng của
    phạm vi. Trên thang McClish, 0,5 là ngẫu nhiên và 1 là hoàn hảo.
  axis: {fpf: 1 − độ đặc hiệu, tpf: độ nhạy}
  smooth: >-
    Cả hai tính cặp đồng hạng là một nửa. Đường cong trơn phía sau các giá trị, mà chỉ phép đo tinh hơn mới đạt được,
    có diện tích %{auc}.
cutoffs:
  text: >-
    Ở đây mỗi phương pháp tự chọn điểm cắt. Các cột của mô hình và bootstrap là ước lượng đã làm trơn, nên khác với số
    đếm. Kết quả đúng bằng điểm cắt là dương tính.
  exploratory: >-
    Điểm cắt chọn từ chính dữ liệu này chỉ mang tính thăm dò và cho kết quả lạc quan quá mức. Các hàng “ngoài mẫu” ước
    lượng hiệu quả của lựa chọn thực nghiệm ở những người mới.
  table: >-
    %{marker}, điểm cắt theo quy tắc: %{rule}. Trong ngoặc là khoảng %{level}: HDI quanh trung bình, khoảng hai
    đuôi bằng nhau quanh trung vị của các tỷ số, và khoảng tin cậy ở cột thực nghiệm. Các số đếm là số quan sát
    tại điểm cắt của mỗi cột.
  optimum: Khoảng của điểm cắt tối ưu
  no_prevalence: Giá trị tiên đoán không được nêu, vì chưa có tỷ lệ hiện mắc.
  decisions: >-
    %{marker}, theo %{method}. (A) Giá trị tiên đoán theo tỷ lệ hiện mắc, tại điểm cắt thứ nhất. (B) Đường cong quyết
    định [@vickers2006]. Các dải là %{interval} từng điểm.
  grey: >-
    **Vùng xám.** Kết quả %{rule_out} giúp loại trừ, còn kết quả %{rule_in} giúp xác định. Ước tính nằm giữa hai
    ngưỡng là %{share} số người: %{cases} của %{case_group} và %{controls} của %{control_group}.
  no_grey: "**Vùng xám.** Không có: một điểm cắt đã đạt cả mục tiêu độ nhạy lẫn độ đặc hiệu."
  sample_prevalence: >-
    Giá trị tiên đoán ứng với tỷ lệ hiện mắc của chính mẫu, điều chỉ đúng khi mẫu được chọn không dựa vào chẩn đoán.
explorer:
  heading: Khảo sát ngưỡng
  text: >-
    Hãy nhập hoặc kéo ngưỡng. Độ chính xác được đếm trực tiếp như trong bảng chính, kèm khoảng tin cậy %{level} khi coi
    ngưỡng là cố định. Giá trị tiên đoán ứng với tỷ lệ hiện mắc trong ô.
  threshold: Dương tính khi
  prevalence: Tỷ lệ hiện mắc
  nearest: "Trang này chỉ lưu một phần trong rất nhiều giá trị của chỉ dấu. Kết quả ứng với giá trị gần nhất:"
  unreadable: Hãy nhập một số, không dùng dấu phân cách hàng nghìn.
  unmeasurable: Ngưỡng này nằm ngoài giới hạn phát hiện, nên xét nghiệm không cho biết ai đạt tới nó.
checks:
  text: "%{table} nêu kết luận của từng kiểm tra, và %{figure} đối chiếu mô hình với dữ liệu."
  table: Kiểm tra mô hình cho %{marker}.
  figure: >-
    Độ phù hợp của %{method} với %{marker}. (A, B) Biểu đồ Q–Q chuẩn của phần dư trên thang của mô hình; khi mô hình
    phù hợp, phần lớn các điểm nằm trong dải %{level} từng điểm. (C, D) Số người trong từng khoảng, so với khoảng
    %{level} của dữ liệu mô phỏng từ hậu nghiệm.
  prior: Tiên nghiệm suy ra
  prior_verdict: Khi chưa có dữ liệu, tiên nghiệm dành một nửa xác suất cho AUC từ %{range}.
  predictive: Dữ liệu mô phỏng
  predictive_good: Dữ liệu mô phỏng từ mô hình giống dữ liệu thật (p = %{p}).
  predictive_slight: Mô hình có sai lệch phát hiện được (p = %{p}), nhưng quá nhỏ để đáng lo ngại.
  predictive_bad: Dữ liệu mô phỏng từ mô hình không giống dữ liệu thật (p = %{p}).
  gap: So với đường cong thực nghiệm
  gap_good: Tỷ lệ ước lượng và tỷ lệ quan sát lệch nhau tối đa %{gap} điểm phần trăm, không đáng lo ngại với cỡ mẫu này.
  gap_bad: Tỷ lệ ước lượng và tỷ lệ quan sát lệch nhau tới %{gap} điểm phần trăm.
  sensitivity: Ảnh hưởng của tiên nghiệm
  sensitivity_good: AUC hầu như không phụ thuộc vào tiên nghiệm (chỉ số power-scaling %{index}).
  sensitivity_bad: AUC phụ thuộc phần nào vào tiên nghiệm (chỉ số power-scaling %{index}), điều thường gặp khi ít dữ liệu.
  default_priors: Tiên nghiệm mặc định
  default_priors_good: Với tiên nghiệm mặc định, AUC là %{auc}, gần như không đổi.
  default_priors_bad: Với tiên nghiệm mặc định, AUC là %{auc}, khác biệt đáng kể.
  hook: Hình dạng
  hook_good: Đường cong không có đoạn võng rõ rệt xuống dưới đường chéo.
  hook_bad: Đường cong có đoạn võng xuống dưới đường chéo.
  loo: >-
    Dự báo loại-một (LOO) cho %{marker}. Log mật độ dự báo kỳ vọng (ELPD) càng cao càng tốt. Mô hình theo hạng mô
    tả số đếm chứ không mô tả giá trị, nên không so sánh được theo cách này.
  loo_clear: Theo dự báo loại-một [@vehtari2017], %{method} tốt nhất một cách rõ rệt (%{table}).
  loo_close: Theo dự báo loại-một [@vehtari2017], %{method} dẫn đầu nhưng không rõ rệt (%{table}).
  line:
    converged: "**Hội tụ:** đạt (R-hat cao nhất %{rhat}; cỡ mẫu hiệu dụng thấp nhất %{ess})."
    unconverged: "**Hội tụ: không đạt** ở %{fits}."
    prior_slight: "**Tiên nghiệm:** AUC hầu như không phụ thuộc vào tiên nghiệm."
    prior_matters: >-
      **Tiên nghiệm:** AUC phụ thuộc phần nào vào tiên nghiệm ở %{fits}, điều thường gặp khi ít dữ liệu.
    prior_conflict: "**Tiên nghiệm:** AUC khác đáng kể khi dùng tiên nghiệm mặc định."
    fit: "**Độ phù hợp:** dữ liệu mô phỏng từ mô hình giống dữ liệu thật."
    fit_slight: "**Độ phù hợp:** mô hình có sai lệch phát hiện được, nhưng quá nhỏ để đáng lo ngại."
    misfit: "**Độ phù hợp: kém** ở %{fits}."
convergence:
  text: >-
    Một mô hình đạt khi mọi tham số có R-hat không quá %{most_rhat} và cỡ mẫu hiệu dụng (ESS) trung tâm và đuôi ít
    nhất %{least_ess} [@vehtari2021], không có bước phân kỳ, và E-BFMI ít nhất %{least_bfmi}. %{table} nêu giá trị kém
    nhất của mỗi chỉ số.
  retried: Mô hình có dấu * không đạt ở lần đầu, và đã được chạy lại với giai đoạn khởi động dài hơn, bước nhỏ hơn.
  table: Sự hội tụ của các mô hình cho %{marker}.
  default_priors: tiên nghiệm mặc định
  regression: hiệp biến hoặc trung tâm
  figure: >-
    Các chuỗi của %{method} cho %{marker}. Các biểu đồ vết đã làm thưa cần chồng lên nhau, và các biểu đồ hạng
    cần bằng phẳng.
design:
  by:
    contrasts: Chênh lệch AUC của %{marker} giữa các phân nhóm, kèm %{hdi} của mô hình và %{ci} thực nghiệm.
  centre:
    text: >-
      Mỗi trung tâm có mức chỉ dấu và độ chính xác riêng, rút từ các phân phối chung, nên trung tâm nhỏ mượn thông
      tin từ các trung tâm khác (%{figure}). AUC ở trung tâm trung bình là %{mean}. Một bệnh viện mới áp
      dụng xét nghiệm có thể kỳ vọng %{new}. Độ phân tán giữa các trung tâm là %{tau} trên thang Φ⁻¹(AUC); khi có
      ít trung tâm, nó phụ thuộc vào tiên nghiệm nửa chuẩn với tham số thang %{tau_scale}.
  covariates:
    text: >-
      AUC gộp, %{pooled}, tính cả phần thông tin mà chỉ dấu phản ánh về %{covariates}. AUC hiệu chỉnh chỉ so sánh
      những người tương đồng về mặt đó [@janes2009], và bằng %{adjusted}. Trung bình của mỗi nhóm thay đổi theo hiệp
      biến trên thang chuẩn của mô hình, còn độ phân tán không đổi. %{figure} trình bày đường cong hiệu chỉnh.
    roc: Đường cong ROC gộp và hiệu chỉnh của %{marker}, kèm %{interval} từng điểm.
    along: >-
      AUC của %{marker} và điểm cắt tối ưu theo %{covariate}, kèm dải %{level} từng điểm. Các hiệp biến định lượng
      khác được giữ ở trung vị.
  repeated:
    text: >-
      %{rows} dòng dữ liệu đến từ %{cases} %{case_people} và
      %{controls} %{control_people}. Mọi dòng có trọng số như
      nhau trong ước lượng, nên người có nhiều dòng đóng góp nhiều hơn. Độ bất định được tính theo người: bootstrap
      Bayes gán cho mỗi người một trọng số, và khoảng tin cậy được tính theo cụm [@obuchowski1997]. Các mô hình
      binormal coi các dòng là độc lập nên không được dùng.
  figure: >-
    (A) AUC của %{marker} trong từng tầng, kèm %{interval}; dấu rỗng là giá trị thực nghiệm. (B) Các đường cong trung
    bình hậu nghiệm.
  figure_observed: (A) AUC quan sát của %{marker} trong từng tầng, kèm %{interval}. (B) Các đường cong.
comparison:
  table: So sánh bắt cặp AUC quan sát giữa các chỉ dấu.
  truncated: Chỉ trình bày so sánh của chỉ dấu dẫn đầu với các chỉ dấu kế tiếp.
  matrix: >-
    Xác suất chỉ dấu ở hàng có AUC cao hơn chỉ dấu ở cột mang số tương ứng, và xác suất nó tốt nhất trong số những
    người được đo mọi chỉ dấu.
  multiplicity: >-
    Khi có nhiều so sánh, một số sẽ có vẻ thuyết phục do ngẫu nhiên, và AUC của chỉ dấu dẫn đầu bị ước lượng quá
    cao. Giá trị p theo Holm đã tính đến số kiểm định; các xác suất hậu nghiệm thì chưa, và chỉ để thăm dò (%{table}).
  pair: "%{first} so với %{second}"
  note: Mỗi hàng tính trên n trường hợp có cả hai kết quả, và AUC quan sát là của những trường hợp đó.
  note_holm: Giá trị p theo Holm đã hiệu chỉnh cho %{count} so sánh.
  abbreviations: "AUC: diện tích dưới đường cong ROC; KTC: khoảng tin cậy."
  note_holm_each: Giá trị p theo Holm đã hiệu chỉnh cho số kiểm định trong từng khối, nhiều nhất là %{count}.
  holm: sau hiệu chỉnh Holm, %{p}
  beat: "%{first} phân biệt tốt hơn %{second}"
  close: "%{first} có AUC cao hơn %{second} nhưng khác biệt không có ý nghĩa thống kê"
  close_among_many: >-
    %{first} có AUC cao hơn %{second}, nhưng khác biệt không còn ý nghĩa thống kê sau khi hiệu chỉnh cho %{count} so
    sánh
  sentence: "%{verdict}: AUC quan sát lần lượt là %{auc_first} và %{auc_second}, chênh lệch %{difference}."
  held_out: >-
    Trên tập thẩm định, %{verdict}: AUC quan sát lần lượt là %{auc_first} và %{auc_second}, chênh lệch %{difference}.
  fewer: Phép so sánh này chỉ gồm %{count} %{unit} có cả hai kết quả, vì %{reasons}.
  fewer_brief: "So sánh này gồm %{count} %{unit} có cả hai kết quả."
  lacked: "%{count} trường hợp có kết quả %{had} nhưng thiếu %{lacked}"
stan:
  heading: Chương trình Stan
  text: Mỗi chương trình được trình bày đúng như khi biên dịch, với các hàm đi kèm được viết đầy đủ.
versions:
  heading: Phiên bản, hạt giống ngẫu nhiên và tệp
  text: >-
    Hạt giống ngẫu nhiên (seed) là %{seed}; mỗi mô hình suy ra hạt giống riêng từ đó. Cùng một máy luôn cho cùng các
    bảng, còn máy khác cho kết quả khớp trong phạm vi sai số Monte Carlo. %{table} liệt kê các phần mềm chính. Tài liệu bổ sung liệt kê đầy đủ, hướng dẫn cài đặt và chạy lại, và chứa cấu hình cùng mã nguồn.
  draws:
    all: Gói này cũng chứa các mẫu hậu nghiệm.
    reported: Trong các mẫu hậu nghiệm, gói này chỉ giữ mẫu của những đại lượng được báo cáo.
    none: Các mẫu hậu nghiệm không được lưu; khi chạy lại sẽ tạo lại được.
  table: Phần mềm.
references: Tài liệu tham khảo
appendix: "Phụ lục: %{title}"
detail:
  heading: Chi tiết từng chỉ dấu
  leading: Trong %{count} chỉ dấu, %{shown} chỉ dấu có AUC cao nhất được trình bày thành mục riêng.
  chosen: >-
    Trong %{count} chỉ dấu, %{shown} chỉ dấu do tác giả chọn được trình bày thành mục riêng. Nếu chúng được chọn vì
    kết quả tốt, hãy lường trước rằng chúng sẽ kém hơn ở bệnh nhân mới.
  others: Cảnh báo về các chỉ dấu còn lại
  estimates: Ước lượng theo từng phương pháp
  checks: Kiểm tra hội tụ, tiên nghiệm và độ phù hợp
calculator:
  heading: Công cụ tính
  text: >-
    Mỗi công cụ tính áp dụng công thức đã in của một tổ hợp. Công cụ dùng để kiểm tra và nghiên cứu, không phải thiết
    bị y tế. Những gì bạn nhập chỉ nằm trong trang này.
