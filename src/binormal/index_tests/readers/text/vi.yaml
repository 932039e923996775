# Tests that several readers judge.
problem:
  readers_and: "Không thể dùng `%{name}` cùng với `readers`. Hãy bỏ khóa đó, hoặc phân tích cột của một người đọc như một chỉ dấu riêng."
  readers_count: "`readers` cần cột của từ 2 đến %{most} người đọc. Hãy thêm một người nữa, hoặc dùng cột của người đọc duy nhất làm chỉ dấu."
  readers_one_cutoff: "Khi có `readers`, điểm cắt không thể có giá trị riêng cho từng nhóm. Hãy nêu một giá trị, hoặc dùng
    `by` để xem độ chính xác của từng nhóm tại giá trị đó."
  readers_yes_no: "Kết quả đọc định tính cần có nhãn ở cả `positive` và `negative`, và không dùng `direction`, `levels`
    hay `cutoffs`."
  readers_unlike: "Kỹ thuật này có %{count} người đọc, còn %{other!r} có %{others}. Chỉ so sánh được hai kỹ thuật khi cả hai
    do cùng những người đọc đánh giá. Hãy liệt kê họ theo cùng thứ tự ở `readers` của mỗi kỹ thuật, hoặc bỏ cặp này khỏi
    `compare`."
  readers_and_fitted: "Không thể so sánh kỹ thuật có `readers` với mô hình phối hợp %{other!r}, vốn được xây dựng trên
    chính các đối tượng này. Hãy bỏ cặp này khỏi `compare`."
  reading_past_limit: "cột %{column!r}: không thể dùng kết quả ngoài giới hạn phát hiện cùng với `readers`: %{cells}.
    Hãy ghi một số hay một mức cho mỗi ô, hoặc nêu nó ở `missing`."
  readings_mostly_missing: "Trong %{total} đối tượng được đọc %{name!r}, có %{count} đối tượng thiếu kết quả đọc:
    %{lacking}. Chỉ phân tích được những đối tượng mà mọi người đọc đều đánh giá, nên không phân tích được nghiên cứu chia
    đối tượng cho từng người đọc. Ở `readers`, hãy chỉ liệt kê những người đã đọc cùng các đối tượng."
  primer_needs_one_value: "Phần lý thuyết được minh họa bằng giá trị của chỉ dấu đầu tiên, mà kỹ thuật có `readers` thì có
    nhiều giá trị ở mỗi đối tượng. Hãy đưa một chỉ dấu định lượng lên đầu, hoặc bỏ `primer`."
warning:
  readings_missing: "Trong %{total} đối tượng có kết quả đọc, %{count} đối tượng bị loại vì thiếu kết quả của ít nhất một người đọc: %{lacking}."
  reader_below_chance: "Người đọc ở cột “%{column}” có AUC là %{auc}, kém hơn đoán ngẫu nhiên. Hãy kiểm tra thang điểm của
    người này có cùng chiều với những người khác không."
  readings_reversed: "Kết quả đọc dương tính ở %{control_group} thường hơn ở %{case_group}. Hãy kiểm tra các nhãn ở
    `positive`, `negative` và nhãn nhóm có bệnh."
caution:
  readings_reversed: kết quả đọc dương tính ở %{control_group} thường hơn ở %{case_group}
topic:
  readers: Kết quả theo người đọc
app:
  control:
    readers: Người đọc
  readers:
    title: Kỹ thuật có nhiều người đọc
    lead: Nếu nhiều người cùng đọc một bộ hình ảnh, hãy thêm kỹ thuật ở đây, mỗi người đọc một cột. Để so sánh hai kỹ thuật, hãy thêm người đọc theo cùng thứ tự.
    new: Tên kỹ thuật mới
    first: Cột của người đọc thứ nhất
    next: Cột của người đọc tiếp theo
readers:
  method:
    random: >-
      Với %{tests}, độ chính xác được tính riêng cho từng người trong %{count} người đọc rồi lấy trung bình. KTC và kiểm
      định cho các giá trị trung bình này theo phương pháp Obuchowski–Rockette [@obuchowski1995], với hiệp phương sai
      jackknife và bậc tự do của Hillis [@hillis2007], nên suy rộng được cho cả người đọc mới lẫn đối tượng mới.
    fixed: >-
      Với %{tests}, độ chính xác được tính riêng cho từng người trong %{count} người đọc rồi lấy trung bình. KTC và kiểm
      định cho các giá trị trung bình này theo phương pháp Obuchowski–Rockette [@obuchowski1995], với hiệp phương sai
      jackknife. Vì số người đọc ít, họ được coi là cố định, và kết quả chỉ đúng cho chính họ.
    areas: KTC của AUC trung bình được tính trên thang logit.
    rates: >-
      Độ nhạy và độ đặc hiệu trung bình có KTC Wilson theo cỡ mẫu hiệu dụng; KTC của các chỉ số suy ra từ chúng được kết
      hợp từ hai khoảng này [@zou2008].
    chosen: Điểm cắt chọn từ dữ liệu là chung cho mọi người đọc, dựa trên độ nhạy và độ đặc hiệu trung bình.
    missing: Đối tượng thiếu bất kỳ kết quả đọc nào của một kỹ thuật bị loại khỏi phân tích của kỹ thuật đó.
    compare: Các kỹ thuật có nhiều người đọc được so sánh bằng kiểm định Obuchowski–Rockette hai phía, ở những đối tượng có cả hai kết quả.
    against_one: Kỹ thuật chỉ cho một kết quả ở mỗi đối tượng được so với từng người đọc của kỹ thuật kia.
    holm: Giá trị p của các hiệu số AUC trung bình được hiệu chỉnh cho số phép so sánh theo phương pháp Holm.
    posterior: >-
      Kết luận hơn kém chỉ dựa vào kiểm định đó. Bên cạnh nó, chúng tôi nêu phân phối hậu nghiệm của mỗi hiệu số trung
      bình theo mô hình phân cấp chuẩn, với tiên nghiệm phẳng cho trung bình và tiên nghiệm nửa chuẩn cho độ lệch chuẩn
      giữa những người đọc (tham số thang %{auc} cho AUC và %{rate} cho các tỷ lệ).
    agreement: "Mức đồng thuận giữa những người đọc được đo bằng %{statistics}."
    icc: hệ số tương quan nội lớp (ICC; hai chiều, đồng thuận tuyệt đối, một lần đọc) [@mcgraw1996]
    weighted_kappa: hệ số kappa Cohen có trọng số tuyến tính cho các mức điểm
    cohen: hệ số kappa Cohen và tỷ lệ đồng thuận về kết quả dương tính hay âm tính
    fleiss: hệ số kappa Fleiss [@fleiss1971] và tỷ lệ đồng thuận về kết quả dương tính hay âm tính
    jackknife: KTC của kappa được tính bằng jackknife.
    bland_altman: Số đo của hai người đọc còn được so sánh bằng giới hạn đồng thuận 95% của Bland và Altman [@bland1999].
  numbered: Người đọc %{number}
  reader: Người đọc
  each: Từng người đọc
  mean: Trung bình
  mean_of_two: Trung bình của hai số đo
  positive_when: dương tính khi %{cutoff}
  see_readers: "%{table} và %{figure} trình bày độ chính xác của từng người đọc."
  rates: Tính trên %{readers} người đọc, %{marker} có độ nhạy trung bình %{sensitivity} và độ đặc hiệu trung bình %{specificity}
  ranged_for: "%{range} đối với %{marker}"
  ranged:
    auc: AUC của từng người đọc dao động từ %{ranges}.
    sensitivity: Độ nhạy của từng người đọc dao động từ %{ranges}.
    specificity: Độ đặc hiệu dao động từ %{ranges}.
  table: Độ chính xác của từng người đọc.
  note_abbreviation: "AUC: diện tích dưới đường cong ROC."
  each_curve: >-
    Đường cong ROC quan sát của từng người đọc đối với %{markers}. Nét đậm là độ nhạy trung bình của họ tại mỗi độ đặc
    hiệu. AUC: diện tích dưới đường cong.
  points: Độ nhạy theo 1 − độ đặc hiệu của từng người đọc đối với %{markers}. Dấu thập đậm là giá trị trung bình.
  some_points: Với kết quả đọc định tính, mỗi người đọc là một điểm, và dấu thập đậm là giá trị trung bình.
  see_differences: "%{table} so sánh các kỹ thuật."
  gap:
    beat: "%{first} tốt hơn %{second}: AUC trung bình lần lượt là %{value_first} và %{value_second}, chênh lệch %{difference}."
    close: >-
      %{first} chưa tốt hơn %{second} một cách rõ ràng: AUC trung bình lần lượt là %{value_first} và %{value_second},
      chênh lệch %{difference}.
    sensitivity: Độ nhạy trung bình là %{value_first} đối với %{first} và %{value_second} đối với %{second}, chênh lệch %{difference}.
    specificity: Độ đặc hiệu trung bình lần lượt là %{value_first} và %{value_second}, chênh lệch %{difference}.
  differences: Chênh lệch giữa các kỹ thuật về độ chính xác trung bình của những người đọc.
  measure: Chỉ số
  estimate: Ước lượng (KTC %{level})
  posterior: HDI %{level} hậu nghiệm
  probability: Xác suất kỹ thuật thứ nhất cao hơn
  note_differences: KTC và giá trị p hai phía theo phương pháp Obuchowski–Rockette, ở n đối tượng có cả hai kỹ thuật.
  note_rates: Các tỷ lệ được tính tại điểm cắt đầu tiên của mỗi kỹ thuật, coi như cố định; chênh lệch tính bằng điểm phần trăm.
  note_holm: Giá trị p trong ngoặc đã hiệu chỉnh theo Holm cho số phép so sánh AUC.
  note_more: Các tệp comparisons.csv và differences.csv trong tài liệu bổ sung có đủ mọi cặp.
  note_posterior: >-
    Xác suất hậu nghiệm là một phía, nên có thể cao ngay cả khi khoảng ước lượng chứa 0. AUC: diện tích dưới đường cong
    ROC; KTC: khoảng tin cậy; HDI: khoảng mật độ cao nhất.
  agreed: "Về mức đồng thuận giữa những người đọc, %{values}."
  short:
    icc: hệ số tương quan nội lớp là %{value}
    kappa: hệ số kappa là %{value}
  agreement:
    icc: Với %{marker}, ICC giữa những người đọc là %{icc}.
    graded: Với %{marker}, ICC giữa hai người đọc là %{icc}, và kappa có trọng số là %{weighted_kappa}.
    bias: >-
      Chênh lệch trung bình giữa người đọc thứ nhất và thứ hai%{unit} là %{bias}, với các giới hạn đồng thuận là
      %{limit_lower} và %{limit_upper}.
    at: Tại điểm cắt %{cutoff}
    of: Với %{marker}
    kappa: "%{where}, tỷ lệ đồng thuận giữa các cặp kết quả đọc là %{percent}, với kappa bằng %{kappa}."
    percent: "%{where}, tỷ lệ đồng thuận giữa các cặp kết quả đọc là %{percent}."
  agreement_table: Mức đồng thuận giữa những người đọc %{marker}.
  statistic:
    icc: ICC (hai chiều, đồng thuận tuyệt đối, một lần đọc)
    cohen: Kappa Cohen, tại điểm cắt đầu tiên
    fleiss: Kappa Fleiss, tại điểm cắt đầu tiên
    percent: Tỷ lệ đồng thuận tại điểm cắt đó
    weighted_kappa: Kappa có trọng số tuyến tính
    bias: Chênh lệch trung bình, người thứ nhất trừ người thứ hai
    limit_lower: Giới hạn đồng thuận dưới
    limit_upper: Giới hạn đồng thuận trên
  see_plot: "%{figure} thể hiện chênh lệch giữa hai người đọc."
  plot: >-
    Biểu đồ Bland–Altman cho số đo %{markers} của hai người đọc. Mỗi chấm là một đối tượng. Nét liền là chênh lệch trung
    bình, nét đứt là giới hạn đồng thuận 95%, và các dải xám là khoảng tin cậy %{level} của chúng.
  plot_thinned: Khi có hơn %{count} đối tượng, hình chỉ vẽ chừng ấy người, chọn cách đều theo số đo trung bình.
  # These reword the shared texts of the same names.
  answer:
    best: Tính trung bình trên %{readers} người đọc, %{marker} có AUC cao nhất, %{auc}, tiếp theo là %{others}
  finding:
    auc: Tính trên %{readers} người đọc, %{marker} có AUC trung bình là %{auc}
    at_fixed: >-
      Tại điểm cắt ấn định %{cutoff}, %{marker} có độ nhạy trung bình %{sensitivity} và độ đặc hiệu trung bình
      %{specificity}.
    at_chosen: >-
      Tại điểm cắt %{cutoff}, chọn từ chính dữ liệu này (%{rule}), %{marker} có độ nhạy trung bình %{sensitivity} và độ
      đặc hiệu trung bình %{specificity}.
  paper:
    contrasts: >-
      AUC trung bình của các phân nhóm được so sánh bằng phương pháp Obuchowski–Rockette, không hiệu chỉnh cho so sánh
      bội.
  main:
    remark: Kỹ thuật có nhiều người đọc được ghi bằng giá trị trung bình của họ, với khoảng tin cậy theo phương pháp Obuchowski–Rockette.
  overview:
    remark: Kỹ thuật có nhiều người đọc được ghi bằng AUC trung bình của họ.
  groups:
    remark: Với kỹ thuật có nhiều người đọc, mọi kết quả đọc được mô tả chung.
  curves:
    observed_one: Đường cong ROC trung bình của những người đọc đối với %{markers}.
    remark: Đường cong của kỹ thuật có nhiều người đọc là trung bình các đường cong của họ.
  models:
    remark: >-
      Không có đường cong nào được khớp cho kỹ thuật có nhiều người đọc. Phân phối hậu nghiệm của một hiệu số coi hiệu số
      thật của từng người đọc là phân phối chuẩn quanh giá trị trung bình, và sai số của các hiệu số quan sát là chuẩn với
      phương sai và hiệp phương sai trung bình theo jackknife. Nó được tính trên một lưới giá trị của độ lệch chuẩn giữa
      những người đọc, không cần lấy mẫu.
checking:
  readers:
    line: "(%{count} người đọc, theo thứ tự: %{names}): %{meaning}"
    measurements: "số đo, giá trị %{direction} gợi ý có bệnh"
    grades: "thang điểm, điểm %{direction} gợi ý có bệnh"
    yes_no: "kết quả có/không, dương tính là %{positive} và âm tính là %{negative}"
    range: "từ %{low} đến %{high}"
    positive: "trong đó %{count} dương tính"
    group: "%{count} người với %{readings} lượt đọc %{values}; %{missing} người thiếu lượt đọc"
