topic:
  participants: Đối tượng nghiên cứu
  accuracy: Khả năng phân biệt
  cutoffs: Độ chính xác tại các điểm cắt
  strata: Sự biến thiên của độ chính xác
  comparisons: So sánh các chỉ dấu
answer:
  people: Nghiên cứu gồm %{cases} %{case_people} và %{controls} %{control_people}.
  repeated: Nghiên cứu gồm %{rows} lần đo ở %{cases} %{case_people} và %{controls} %{control_people}.
  best: "%{marker} có AUC quan sát cao nhất, %{auc}, tiếp theo là %{others}"
  best_of_many: Trong %{count} chỉ dấu được khảo sát, %{marker} có AUC quan sát cao nhất, %{auc}, tiếp theo là %{others}
  runner_up: "%{marker} với %{auc}"
  but: "%{sentence}. Tuy nhiên, với %{marker}, %{cautions}."
  likewise: Điều này cũng đúng với %{markers}.
  held_out: Đó là tập xây dựng; ngoài ra có %{count} trường hợp được giữ riêng để thẩm định.
  model: AUC mô hình của %{marker} là %{auc}.
finding:
  for: "%{value} đối với %{name}"
  in: "%{value} ở phân nhóm “%{name}”"
  but: "%{sentence}; tuy nhiên, %{cautions}."
  all_kept: "Nghiên cứu gồm %{total} %{unit}, trong đó %{cases} %{case_among} và %{controls} %{control_among} (%{figure})."
  left_out: >-
    Trong %{read} %{unit} của dữ liệu, %{left_out} bị loại, còn lại %{total}, trong đó %{cases} %{case_among} và
    %{controls} %{control_among} (%{figure}).
  described: "%{table} mô tả đặc điểm của hai nhóm."
  some_shown: Chỉ trình bày %{shown} trong %{count} chỉ dấu.
  see_accuracy: "%{table} trình bày độ chính xác của từng xét nghiệm, và %{figure} trình bày các đường cong ROC."
  see_accuracy_one: "%{table} trình bày độ chính xác của xét nghiệm, và %{figure} trình bày đường cong ROC."
  auc: "%{marker} có AUC quan sát là %{auc}"
  partial: Trong khoảng %{axis} từ %{range}, diện tích từng phần chuẩn hóa quan sát được là %{area}.
  reversed: >-
    Có %{count} chỉ dấu đi ngược chiều giả định; mạnh nhất là %{marker}, với AUC quan sát %{auc}, tương ứng %{flipped}
    khi đảo chiều.
  reversed_one: "%{marker} đi ngược chiều giả định, với AUC quan sát %{auc}, tương ứng %{flipped} khi đảo chiều."
  other_aucs: AUC quan sát là %{areas}.
  highest: >-
    Tại %{cutoff} của mỗi xét nghiệm, độ nhạy cao nhất là %{sensitivity}, còn độ đặc hiệu cao nhất là %{specificity}
    (%{table}).
  only_cutoff: "điểm cắt"
  first_cutoff: "điểm cắt thứ nhất"
  fixed_rates: "Độ nhạy và độ đặc hiệu lần lượt là %{rates}."
  see_values: "%{figure} trình bày các giá trị ở từng nhóm."
  at_fixed: Tại điểm cắt ấn định %{cutoff}, %{marker} có độ nhạy %{sensitivity} và độ đặc hiệu %{specificity}.
  at_chosen: >-
    Tại điểm cắt %{cutoff}, chọn từ chính dữ liệu này (%{rule}), %{marker} có độ nhạy %{sensitivity} và độ đặc hiệu
    %{specificity}.
  target_specificity: >-
    Ở độ đặc hiệu %{target}, %{marker} có độ nhạy ước lượng là %{reached}; khoảng này đã tính đến độ bất định của điểm
    cắt.
  target_sensitivity: >-
    Ở độ nhạy %{target}, %{marker} có độ đặc hiệu ước lượng là %{reached}; khoảng này đã tính đến độ bất định của điểm
    cắt.
  target_cutoff: >-
    Điểm cắt ứng với mục tiêu đó, %{cutoff}, cho độ nhạy quan sát %{sensitivity} và độ đặc hiệu quan sát %{specificity}.
  no_cutoff: Không có điểm cắt đo được nào của %{marker} thỏa quy tắc (%{rule}).
  treat_all: Với %{rule}, không điểm cắt nào của %{marker} tốt hơn việc điều trị tất cả.
  treat_none: Với %{rule}, không điểm cắt nào của %{marker} tốt hơn việc không điều trị ai.
  see_subgroups: "%{table} trình bày độ chính xác trong từng phân nhóm (%{column})."
  two_levels: AUC quan sát của %{marker} là %{first} và %{second}, chênh lệch %{gap}.
  same_levels: "Với %{marker}, chênh lệch này là %{gap}."
  levels: AUC quan sát của %{marker} là %{areas}.
  many_levels: AUC quan sát của %{marker} dao động từ %{lowest} đến %{highest}.
  level_caution: Tuy nhiên, ở phân nhóm “%{name}”, %{cautions}.
  levels_left_out: "Không đủ số người hoặc số giá trị để phân tích %{marker} ở các phân nhóm: %{names}."
  adjusted: Sau khi hiệu chỉnh theo %{covariates}, AUC mô hình của %{marker} là %{auc}.
  centres: AUC mô hình của %{marker} là %{mean} ở trung tâm trung bình, và một trung tâm mới có thể kỳ vọng %{new}.
  see_centres: "%{table} trình bày độ chính xác ở từng trung tâm."
  see_comparisons: "%{table} so sánh AUC quan sát của các chỉ dấu trên những người có cả hai kết quả."
  held_out: Trong số đó, %{count} được giữ riêng để thẩm định, phần còn lại là tập xây dựng.
  likewise: "%{sentence}, với cùng lưu ý trên."
  see_points: '%{table} và %{figure} trình bày độ chính xác của từng xét nghiệm.'
  both_aucs: "%{marker} có AUC mô hình là %{model} và AUC quan sát là %{auc}"
  corrected: Sau khi hiệu chỉnh cho việc chọn điểm cắt, hai giá trị này lần lượt là %{sensitivity} và %{specificity}.
caution:
  reversed: >-
    chỉ dấu đi ngược chiều giả định, với giá trị %{opposite} thường gặp ở %{case_group}, nên điểm cắt theo chiều giả
    định không dùng được
  auc_below_half: AUC quan sát thấp hơn 0,5, dù chưa rõ rệt
  small_group: một nhóm có rất ít người, nên các ước lượng kém chính xác
  separation: hai nhóm hoàn toàn tách biệt trong mẫu này, điều khó lặp lại ở bệnh nhân mới
  labelled_values: một số mã có thể mang nghĩa “không đo” đã được phân tích như giá trị
  two_values: chỉ dấu chỉ có hai giá trị, nên AUC chỉ là trung bình của độ nhạy và độ đặc hiệu
  ties: nhiều người có cùng giá trị, và mỗi cặp đồng hạng được tính một nửa trong AUC
  auc_disagrees: AUC quan sát nằm ngoài khoảng của mô hình
  limit_among_values: một số kết quả ngoài giới hạn phát hiện không xếp loại chính xác được, nên số đếm có thể là ước lượng
  model_misfit: mô hình không phù hợp với dữ liệu
  prior_conflict: ước lượng phụ thuộc đáng kể vào phân phối tiên nghiệm
  hook: đường cong ước lượng có đoạn nằm dưới đường chéo
  not_converged: quá trình lấy mẫu không hội tụ, nên không được báo cáo các con số này
  poor_overlap: hai nhóm ít chồng lấp về một hiệp biến, nên kết quả hiệu chỉnh dựa vào mô hình
  extrapolated: một giá trị được báo cáo của hiệp biến nằm ngoài phạm vi dữ liệu
  cutoff_outside_data: một điểm cắt ấn định nằm ngoài phạm vi dữ liệu
  zero_spike: một số giá trị đúng bằng 0, thấp hơn hẳn các giá trị khác, đã được phân tích như giá trị đo
  outlier: một giá trị cực đoan có thể đã làm lệch mô hình
  derived_from_limit: một số giá trị được tính từ giới hạn phát hiện, nên chỉ là gần đúng
prevalence:
  in_subgroups: Hai nhóm được gán trọng số theo tỷ lệ đó một lần cho toàn mẫu, nên mỗi phân nhóm có tỷ lệ riêng.
  fixed: tỷ lệ hiện mắc giả định %{share}
  survey: tỷ lệ hiện mắc %{share} (%{cases} trên %{total} trong một khảo sát)
  sample: "tỷ lệ hiện mắc quan sát trong từng phân tích (tính chung là %{share})"
short_rule:
  youden: Youden
  value: ấn định
  sensitivity: "độ nhạy ≥\_%{setting}"
  specificity: "độ đặc hiệu ≥\_%{setting}"
  cost_ratio: tỷ số chi phí %{setting}
  value_by: ấn định
main:
  caption: Độ chính xác chẩn đoán của từng chỉ dấu.
  caption_one: Độ chính xác chẩn đoán của %{marker}.
  everyone: Toàn bộ đối tượng
  reversed: Các chỉ dấu đi ngược chiều giả định, mạnh nhất xếp trước
  no_cutoff: không có
  column: {sensitivity: "Độ nhạy, %", specificity: "Độ đặc hiệu, %", ppv: "PPV, %", npv: "NPV, %", lr_positive: LR+, lr_negative: LR−}
  note:
    intervals: Ngoặc tròn ghi số đếm (n/N), ngoặc vuông ghi khoảng tin cậy %{level}.
    auc_only: Ngoặc vuông ghi khoảng tin cậy %{level}.
    modelled: >-
      Các hàng không có số đếm là ước lượng của mô hình tại giá trị đó của hiệp biến, kèm khoảng khả tín; điểm cắt ấn
      định theo nhóm không có các ước lượng này.
    chosen: "Độ chính xác tại điểm cắt chọn từ chính dữ liệu này có thể bị ước lượng cao."
    prevalence: Giá trị tiên đoán ứng với %{prevalence}.
    unconverged: † Mô hình không hội tụ.
    p_value: Giá trị p kiểm định AUC quan sát so với 0,5.
    model_auc: "AUC mô hình là ước lượng Bayes: trung bình hậu nghiệm kèm khoảng mật độ cao nhất."
    ranked: Các chỉ dấu được xếp theo AUC quan sát.
    corrected: Đã hiệu chỉnh cho việc chọn điểm cắt; khoảng bên dưới là của giá trị này.
  abbreviation:
    auc: "AUC: diện tích dưới đường cong ROC"
    lr_positive: "LR+ và LR−: tỷ số khả dĩ dương và âm"
    ppv: "PPV và NPV: giá trị tiên đoán dương và âm"
  terminal: Trong ngoặc vuông là khoảng %{level}.
  terminal_more: Trong ngoặc vuông là khoảng %{level}. Các hàng còn lại có trong báo cáo và trong tables/accuracy.csv.
  validation: Tập thẩm định
  flipped: "đảo chiều: %{auc}"
baseline:
  caption: Đặc điểm của đối tượng nghiên cứu.
  characteristic: Đặc điểm
  missing: Thiếu số liệu, n
  short: {count: n (%), mean: trung bình (ĐLC), median: trung vị (KTPV)}
  summary: {count: tần số kèm tỷ lệ phần trăm, mean: trung bình kèm độ lệch chuẩn, median: trung vị kèm khoảng tứ phân vị}
  test:
    welch: kiểm định t của Welch
    mann_whitney: kiểm định Mann–Whitney
    chi_squared: kiểm định chi bình phương của Pearson
    fisher: kiểm định chính xác Fisher
    fisher_simulated: kiểm định chính xác Fisher với giá trị p mô phỏng
  note:
    percent: Tỷ lệ phần trăm tính trên những người có số liệu.
    test: Giá trị p theo %{test}.
    repeated: Đặc điểm lấy từ dòng đầu tiên của mỗi người, còn chỉ dấu tính trên mọi lần đo.
    median: "KTPV: khoảng tứ phân vị."
    mean: "ĐLC: độ lệch chuẩn."
    markers: Các chỉ dấu không có giá trị p được đánh giá bằng AUC.
  share: dương tính, n (%)
  indeterminate_row: Không xác định, n
flow:
  caption: Sơ đồ đối tượng nghiên cứu.
  first_cutoff: Kết quả xét nghiệm tính tại điểm cắt thứ nhất của mỗi chỉ dấu.
  alt: >-
    Sơ đồ nghiên cứu. Trong %{read} %{unit} của dữ liệu, %{total} được đưa vào, trong đó %{cases} %{case_among} và
    %{controls} %{control_among}.
  people: người
  rows: lần đo
  n: "n\_=\_%{n}"
  read: Số người trong dữ liệu
  read_rows: Số lần đo trong dữ liệu
  eligible: Thỏa tiêu chuẩn chọn
  included: Có chẩn đoán tham chiếu
  excluded: "Bị loại (n\_=\_%{n})"
  failed: Không thỏa “%{criterion}”
  unknown: Không rõ có thỏa “%{criterion}”
  other_outcome: Chẩn đoán khác
  no_outcome: Thiếu chẩn đoán tham chiếu
  tested: Có kết quả
  no_result: thiếu
  positive_when: Dương tính khi %{cutoff}
  positive: Dương
  negative: Âm
  development: Tập xây dựng
  held_out: Giữ riêng để thẩm định (n = %{n})
  indeterminate: không xác định
curves:
  caption: >-
    Đường cong ROC của %{markers}. Nét đậm là đường cong ước lượng (trung bình hậu nghiệm), nét mảnh bậc thang là đường
    cong quan sát.
  caption_one: >-
    Đường cong ROC của %{markers}. Nét đậm là đường cong ước lượng (trung bình hậu nghiệm) kèm dải %{level} từng điểm,
    nét mảnh bậc thang là đường cong quan sát.
  abbreviations: "AUC: diện tích dưới đường cong; HDI: khoảng mật độ cao nhất."
  points: Ký hiệu rỗng là độ nhạy và độ đặc hiệu quan sát tại mỗi điểm cắt.
  by_group: "Xét nghiệm có điểm cắt riêng cho từng nhóm không nhất thiết nằm trên đường cong của nó."
  alt: "Đồ thị độ nhạy theo 1 − độ đặc hiệu. Diện tích dưới các đường cong: %{areas}."
  caption_points: Độ nhạy theo 1 − độ đặc hiệu của %{markers}, kèm khoảng tin cậy %{level}.
  observed: Đường cong ROC quan sát của %{markers}.
  observed_one: Đường cong ROC quan sát của %{markers}, kèm dải bootstrap %{level} từng điểm.
values:
  caption: Giá trị của %{markers} ở từng nhóm. Mỗi chấm là một kết quả; hộp thể hiện trung vị và khoảng tứ phân vị.
  cutoffs: Nét đứt là điểm cắt.
  by_group: "Với %{marker}, đó là %{cutoffs}."
  censored: Kết quả ngoài giới hạn phát hiện được vẽ tại giới hạn đó.
  thinned: Nhóm có hơn %{count} kết quả được thể hiện bằng chừng ấy phân vị cách đều.
