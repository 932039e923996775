problem:
  stages_count: >-
    `stages` nhận từ 3 đến %{most} giai đoạn, xếp từ thấp đến cao, ví dụ `stages: [F0, F1, F2]`. Với hai nhóm, hãy dùng
    `case` và `control`.
  stages_and: 'không thể dùng `%{name}` cùng với `stages` trong `outcome`. Hãy bỏ một trong hai.'
  stages_and_prevalence: >-
    một tỷ lệ hiện mắc không thể đúng cho mọi mốc chia của `stages`. Hãy dùng `prevalence: sample`, hoặc phân tích riêng
    một mốc chia bằng `case` và `control`.
  stages_and_from: >-
    khi có `stages`, kết quả gọi mỗi mốc chia là `from=…`, nên `by` không thể là cột có tên `from`. Hãy đặt tên khác cho
    cột này trong `derive`.
  stages_and_limits: >-
    có giá trị đo được nằm ngoài giới hạn phát hiện của các ô khác, nên không thể dùng cùng với `stages`. Hãy ghi giới
    hạn rộng nhất vào `limits` để áp dụng cho mọi người.
  unknown_stage: >-
    cột %{column!r}: có giai đoạn chưa được khai báo: %{cells}. Trong `outcome`, hãy thêm từng nhãn vào `stages` hoặc
    `exclude`.
  empty_stage: >-
    cột %{column!r}: không dòng nào thuộc giai đoạn %{labels}. Cột này có %{found}. Hãy sửa giai đoạn đó, hoặc bỏ nó khỏi
    `stages`.
  small_stage: 'giai đoạn %{stage!r} có quá ít người: %{count}, trong khi cần %{fewest}. %{cure}'
  few_tested_in_stage: >-
    giai đoạn %{stage!r} có quá ít người có kết quả: %{count}, trong khi cần %{fewest}. %{cure}
  merge_stages: 'Hãy gộp với giai đoạn liền kề, như sau: `stages: %{stages}`.'
  merge_into_two: >-
    Gộp với giai đoạn liền kề thì chỉ còn hai nhóm. Khi đó, hãy thay `stages` bằng `control: %{control}` và
    `case: %{case}`.
warning:
  cutoffs_out_of_order: >-
    Điểm cắt (%{rule}) của mốc chia này không vượt qua điểm cắt của mốc chia thấp hơn, nên chỉ dấu không phân biệt được
    các giai đoạn này theo đúng thứ tự. Hãy cân nhắc gộp chúng.
  no_overall_measure: >-
    Ở đây có giai đoạn chưa đủ hai người có kết quả, hoặc mọi người có cùng một giá trị, nên không tính được chỉ số chung
    cho các giai đoạn.
quantity:
  obuchowski: Chỉ số Obuchowski
  spearman: Hệ số tương quan Spearman
  vus: Thể tích dưới mặt ROC
baseline:
  test:
    jonckheere: kiểm định xu hướng Jonckheere–Terpstra
    cochran_armitage: kiểm định xu hướng Cochran–Armitage
    kruskal_wallis: kiểm định Kruskal–Wallis về giai đoạn giữa các nhóm phân loại
topic:
  stages: Độ chính xác trên toàn bộ các giai đoạn
app:
  stages:
    title: Các giai đoạn có thứ tự
    lead: >-
      Dùng cho từ ba giai đoạn hoặc mức độ trở lên, thay cho nhóm bệnh và nhóm chứng. Hãy bắt đầu từ nhãn thấp nhất rồi
      đi dần lên. Muốn gộp các nhãn, hãy xếp chúng vào cùng một giai đoạn.
    first: Giai đoạn thấp nhất
    next: Giai đoạn mới, cao hơn
    name: Tên của giai đoạn thứ %{number}
    two_groups: Trở lại hai nhóm
staging:
  numbered: Giai đoạn %{number}
  or_higher: '%{stage} trở lên'
  counts: "n\_=\_%{cases} và\_%{controls}"
  overall: 'Toàn bộ các giai đoạn: chỉ số Obuchowski'
  people: 'Nghiên cứu gồm %{total} người, thuộc các giai đoạn: %{groups}.'
  measure: Trên toàn bộ các giai đoạn, %{marker} có chỉ số Obuchowski là %{measure}%{table}.
  best: >-
    Trên toàn bộ các giai đoạn, %{marker} có chỉ số Obuchowski cao nhất, %{measure}, tiếp theo là %{others}%{table}.
  best_of_many: >-
    Trong %{count} chỉ dấu được khảo sát, %{marker} có chỉ số Obuchowski cao nhất trên toàn bộ các giai đoạn, %{measure};
    ngoài ra có %{others}%{table}.
  at_splits: So với các giai đoạn thấp hơn, AUC quan sát của %{marker} là %{areas}.
  hardest: Hai giai đoạn mà %{marker} phân biệt kém nhất là %{lower} và %{higher}, với AUC %{auc}.
  validated: "Các số liệu của tổ hợp này đã được thẩm định chéo."
  see_measures: '%{table} trình bày AUC giữa các giai đoạn liền kề và mối tương quan với giai đoạn.'
  in_subgroup: Ở phân nhóm “%{name}”, chỉ số Obuchowski là %{measures}.
  in_validation: Trên tập thẩm định, chỉ số Obuchowski là %{measures}.
  left_out: 'Do có giai đoạn quá ít kết quả, không tính được chỉ số chung cho mọi chỉ dấu ở: %{names}.'
  measures: Khả năng phân biệt các giai đoạn liền kề và mối tương quan với giai đoạn.
  pair: AUC, %{higher} so với %{lower}
  vus_note: >-
    Thể tích là tỷ lệ các bộ ba, mỗi giai đoạn một người, được xếp đúng thứ tự; xếp ngẫu nhiên cho giá trị 0,167.
  see_comparisons: '%{table} so sánh các chỉ dấu trên toàn bộ các giai đoạn.'
  difference: '%{verdict}: chỉ số Obuchowski chênh lệch %{difference}.'
  difference_in_fewer: '%{verdict}: ở %{count} người có cả hai kết quả, chỉ số Obuchowski chênh lệch %{difference}.'
  comparisons: So sánh bắt cặp chỉ số Obuchowski giữa các chỉ dấu.
  first: Chỉ số thứ nhất
  second: Chỉ số thứ hai
  comparison_note: Mỗi hàng tính trên n trường hợp có cả hai kết quả, và các chỉ số là của những trường hợp đó.
  no_test: Mô hình phối hợp không có giá trị p trên chính những người dùng để xây dựng nó.
  see_values: '%{figure} trình bày các giá trị theo từng giai đoạn.'
  diamonds: Hình thoi đánh dấu ranh giới giữa hai giai đoạn ứng với mỗi điểm cắt.
  see_staging: '%{table} đối chiếu giai đoạn dự đoán theo các điểm cắt với giai đoạn thật.'
  staged:
    chosen: >-
      Với các điểm cắt chọn từ chính dữ liệu này, %{marker} xếp đúng giai đoạn ở %{exact} và lệch không quá một giai đoạn
      ở %{near}.
    fixed: >-
      Với các điểm cắt định trước, %{marker} xếp đúng giai đoạn ở %{exact} và lệch không quá một giai đoạn ở %{near}.
    above: >-
      Nếu xếp tất cả vào giai đoạn thấp nhất thì tỷ lệ đúng đã là %{lowest}; ở những người trên giai đoạn đó, tỷ lệ xếp
      đúng là %{exact}.
    held_out: Trên tập thẩm định, các tỷ lệ này lần lượt là %{exact} và %{near}.
  out_of_order: >-
    Các điểm cắt của %{markers} không theo đúng thứ tự các giai đoạn, nên không nên dùng chung để phân giai đoạn.
  table: Đối chiếu giai đoạn dự đoán với giai đoạn thật.
  block: '%{title}: đúng giai đoạn ở %{exact}'
  true: Giai đoạn thật
  predicted: 'Dự đoán: %{stage}'
  correct: Đúng, %
  note: >-
    Mỗi ô là số người. Tính từ giai đoạn thấp nhất, giai đoạn dự đoán tăng một bậc cho mỗi mốc chia có kết quả dương tính.
  methods:
    order: Các giai đoạn, từ thấp đến cao, là %{stages}.
    splits: >-
      Mỗi mốc chia, tức từ một giai đoạn trở lên so với các giai đoạn thấp hơn, được phân tích như một nghiên cứu hai nhóm.
    overall: >-
      Độ chính xác trên toàn bộ các giai đoạn được tóm tắt bằng chỉ số Obuchowski [@obuchowski2005], không dùng hàm phạt:
      đó là trung bình AUC của mọi cặp giai đoạn, với trọng số là tích hai cỡ mẫu. Khoảng tin cậy của chỉ số này tính trên
      thang logit, còn của hệ số tương quan Spearman với giai đoạn tính trên thang Fisher; cả hai coi cỡ mẫu của từng giai
      đoạn là cố định.
    vus: Với ba giai đoạn, chúng tôi trình bày thêm thể tích dưới mặt ROC [@nakas2004].
    panels: >-
      Mô hình phối hợp được xây dựng riêng cho từng mốc chia; trên toàn bộ các giai đoạn, mô hình được đánh giá bằng tổng
      các nguy cơ đã thẩm định, tức giai đoạn kỳ vọng.
    compare: Các chỉ số Obuchowski được so sánh theo cùng cách với hai AUC, với phương sai cộng qua các giai đoạn.
    staging: Giai đoạn dự đoán của mỗi người được xác định theo số mốc chia mà người đó có kết quả dương tính.
stages:
  group:
    default_case: giai đoạn cao
    default_control: giai đoạn thấp
  topic:
    accuracy: Khả năng phân biệt tại từng mốc chia
    comparisons: So sánh các chỉ dấu tại từng mốc chia
  question:
    name: '%{question}'
    block: '%{question} so với các giai đoạn thấp hơn'
    titled: '%{title}, đối với %{question}'
    by: "Khi so %{question} với các giai đoạn thấp hơn, %{sentence}"
    lead: "Hình ứng với %{question} so với các giai đoạn thấp hơn."
    detail: Các kết quả này ứng với %{question} so với các giai đoạn thấp hơn. Bảng chính có đủ các mốc chia.
  finding:
    all_kept: 'Nghiên cứu gồm %{total} %{unit} (%{figure}), thuộc các giai đoạn: %{groups}.'
    left_out: >-
      Trong %{read} %{unit} của dữ liệu, %{left_out} bị loại, còn lại %{total} (%{figure}), thuộc các giai đoạn:
      %{groups}.
    described: '%{table} mô tả đặc điểm theo từng giai đoạn.'
    differed: "Có xu hướng qua các giai đoạn về %{names} (p < %{p})."
    alike: "Không thấy xu hướng rõ qua các giai đoạn về %{names}."
  validation:
    see: >-
      Tập thẩm định có %{total} %{unit} (%{people}), thuộc các giai đoạn: %{groups}. %{table} đối chiếu kết quả của hai
      tập.
  prevalence:
    sample: tỷ lệ người thuộc các giai đoạn cao trong từng phân tích
  main:
    caption: Độ chính xác của từng chỉ dấu trên toàn bộ các giai đoạn và tại từng mốc chia.
    caption_one: Độ chính xác trên toàn bộ các giai đoạn và tại từng mốc chia.
    remark: >-
      Chỉ số Obuchowski là tỷ lệ các cặp người khác giai đoạn được chỉ dấu xếp đúng thứ tự; 0,5 là mức ngẫu nhiên. Tại mỗi
      mốc chia, n lần lượt là số người ở các giai đoạn cao và ở các giai đoạn thấp.
  baseline:
    caption: Đặc điểm của đối tượng nghiên cứu theo giai đoạn.
  curves:
    remark: Mỗi ô là một mốc chia giai đoạn.
  values:
    caption: >-
      Giá trị của %{markers} theo từng giai đoạn. Mỗi chấm là một kết quả; hộp thể hiện trung vị và các tứ phân vị.
  flow:
    included: Đã xác định giai đoạn
    no_outcome: Thiếu giai đoạn
    alt: 'Sơ đồ nghiên cứu. Trong %{read} %{unit} của dữ liệu, %{total} được đưa vào, thuộc các giai đoạn: %{groups}.'
  paper:
    tests: Các giai đoạn được so sánh bằng %{tests}.
  app:
    preview:
      groups: '%{cases} ở giai đoạn cao nhất'
checking:
  stages:
    case: "cao nhất:"
    control: "thấp hơn:"
    heading: "các giai đoạn, từ thấp nhất:"
    development: "(trong tập xây dựng)"
    labels: "có %{labels}"
    splits: "mỗi cách chia là một nghiên cứu hai nhóm; các giá trị bên dưới thuộc cách chia cuối cùng"
