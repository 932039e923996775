problem:
  grey_and_pdf: "`grey` cần định dạng `tiff` hoặc `png`."
  in_variation: "phân tích độ nhạy cảm %{name!r}: "
  cannot_vary: "biến thể %{variation} đọc cùng các dòng của cùng một tệp, nên không thể có `%{name}`. Hãy đặt khóa này cho cả bộ số
    liệu, hoặc khai báo tệp thêm một lần như một bộ số liệu khác."
  variation_is_personal: "điều kiện của nó dùng mã định danh, tên hoặc ngày tháng, trong khi biến thể được công bố nguyên văn.
    Hãy đặt tên cho điều kiện trong `derive` của bộ số liệu, như `enrolled_early`, rồi dùng tên đó ở đây."
  nothing_to_adjust: "`covariates` hiệu chỉnh các chỉ dấu đo được và điểm nguy cơ, mà ở đây không có. Một tổ hợp có thể nhận
    hiệp biến làm một biến dự báo."
  changes_output: "%{file} không phải là tên của một tệp Word mới. Hãy cho --output một tên chưa dùng, có đuôi .docx."
rewording:
  people: |
    (?<!mọi )người(?! đọc| bệnh) => %{own_people}
    Người(?! đọc| bệnh) => %{Own_people}
  prognosis: |
    Xét nghiệm và tiêu chuẩn tham chiếu => Các yếu tố và kết cục
    chính xác chẩn đoán => chính xác tiên lượng
    chẩn đoán tham chiếu => kết cục
    tiêu chuẩn tham chiếu => kết cục
    chẩn đoán => kết cục
    Chẩn đoán => Kết cục
    tỷ lệ hiện mắc => tỷ lệ biến cố
    Tỷ lệ hiện mắc => Tỷ lệ biến cố
    xét nghiệm => chỉ số
    Xét nghiệm => Chỉ số
    chỉ dấu => chỉ số
    Chỉ dấu => Chỉ số
group: {prognosis_case: có biến cố, prognosis_control: không có biến cố}
topic:
  adjusted: Độ chính xác sau hiệu chỉnh
  variations: Phân tích độ nhạy cảm
baseline: {all: Chung}
finding:
  differed: Các nhóm khác nhau về %{names} (p < %{p}).
  alike: "Các nhóm không khác nhau có ý nghĩa thống kê về %{names}."
  share: "%{case_name} chiếm %{share}."
  ways: "So với %{control_group}, %{case_group} có %{ways} (p < %{p})."
  way:
    higher: "%{name} cao hơn"
    lower: "%{name} thấp hơn"
    commoner: "tỷ lệ %{name} cao hơn"
    rarer: "tỷ lệ %{name} thấp hơn"
    level: "tỷ lệ %{name} %{value} cao hơn"
differences:
  chosen: >-
    Có %{count} điểm cắt (của %{markers}) được chọn từ chính dữ liệu này, nên độ chính xác tại đó có thể bị ước lượng
    cao.
spelled:
  ifelse: "%{second} khi %{first}, còn lại là %{third}"
  missing: thiếu %{first}
  min: giá trị nhỏ nhất trong %{all}
  max: giá trị lớn nhất trong %{all}
  round: "%{first}, làm tròn đến %{second} chữ số thập phân"
  not: không phải %{first}
  member: "%{subject} là %{members}"
  unknown: giá trị thiếu
author:
  prompt: "Tác giả: %{item}."
  item:
    objectives: nêu mục tiêu nghiên cứu
    design: cho biết nghiên cứu là tiến cứu hay hồi cứu
    setting: nêu địa điểm và thời gian nghiên cứu
    eligibility: nêu tiêu chuẩn chọn vào và loại trừ
    sample_size: nêu cách xác định cỡ mẫu
    index_test: nêu cách đo từng chỉ dấu
    reference_standard: nêu cách xác định tiêu chuẩn tham chiếu
    implications: nêu kết luận
  abstract: {background: Đặt vấn đề, methods: Phương pháp, conclusions: Kết luận}
  introduction: Tổng quan
  chapter: "Chương"
  thesis_methods: Đối tượng và phương pháp nghiên cứu
  section: {participants: Thiết kế và đối tượng, tests: Xét nghiệm và tiêu chuẩn tham chiếu}
  judged: Độ chính xác của %{markers} được đánh giá bằng phân tích đường cong ROC.
  regressed: Mối liên quan với kết cục được ước lượng bằng hồi quy.
  comment: "Nhận xét:"
adjusted:
  not_adjusted: "Có %{count} chỉ dấu không được hiệu chỉnh (%{markers}), vì việc đó cần mô hình cho một giá trị đo được."
  methods: >-
    Hai AUC hiệu chỉnh được so sánh bằng cách ghép hai phân phối hậu nghiệm, coi là chuẩn, theo hệ số tương quan mà phương
    pháp DeLong cho trên phần dư của hai chỉ dấu.
  see: "%{table} trình bày các AUC hiệu chỉnh, còn %{main} trình bày độ chính xác tại các giá trị đã chọn của hiệp biến."
  difference: "Sau khi hiệu chỉnh theo %{covariates}, %{verdict}, với chênh lệch AUC là %{difference}."
  note: "AUC hiệu chỉnh chỉ so sánh mỗi ca với những ca chứng tương đồng. HDI: khoảng mật độ cao nhất."
variations:
  methods: Trong phân tích độ nhạy cảm, phân tích được lặp lại theo %{names}.
  imputed: >-
    Khi điền khuyết, các biến dự báo còn thiếu của tổ hợp được điền ít nhất %{count} lần bằng chuỗi phương trình với
    ghép trung bình dự báo [@white2011], dựa trên các biến khác và kết cục, trong từng phần của thẩm định chéo. Khi tính
    điểm cho một người, giá trị thiếu được thay bằng trung bình, nên kết cục của người đó không ảnh hưởng đến điểm. Kết
    quả của một chỉ dấu riêng lẻ không bao giờ được điền khuyết.
  named: “%{name}”
  restricted: “%{name}” (ở những người có %{criteria})
  see: "%{table} trình bày các phân tích độ nhạy cảm."
  largest: >-
    Trong “%{name}”, AUC quan sát thay đổi nhiều nhất là của %{marker}, từ %{before} thành %{after} (n = %{cases}
    %{case_among}, và %{controls} %{control_among}).
  unchanged: "Trong “%{name}”, không AUC quan sát nào thay đổi."
  main: Phân tích chính
  instead: "%{count} thay vì %{main}"
  analysis: Phân tích
  sizes: "%{case_name}/ %{control_name}, n"
  caption: Các phân tích độ nhạy cảm.
  note: "Mỗi hàng dùng %{cutoff} của chỉ dấu, được chọn lại trừ khi là điểm cắt ấn định."
  adjusted: "AUC hiệu chỉnh được kèm khoảng mật độ cao nhất."
  unmoved: "Chỉ dấu không có hàng cho phân tích nào không ảnh hưởng đến nó."
changes:
  tables:
    flow: Sơ đồ đối tượng
    baseline: Đặc điểm
    missing: Số liệu thiếu
    accuracy: Độ chính xác
    partial_auc: Diện tích từng phần
    comparisons: So sánh AUC
    differences: Chênh lệch bắt cặp
    contrasts: Chênh lệch giữa các phân nhóm
    follow_up: Theo dõi
    associations: Tỷ số chênh và tỷ số nguy hại
    coefficients: Các hệ số
    estimates: Các ước lượng khác
    added_value: Giá trị bổ sung
    stages: Giá trị theo giai đoạn
    stage_pairs: AUC giữa các giai đoạn
    staging: Giai đoạn dự đoán
    agreement: Độ đồng thuận
    variations: Phân tích độ nhạy
  cell:
    auc_observed: AUC quan sát
    n_case: Số ca bệnh
    n_control: Số ca chứng
    rule: Quy tắc chọn điểm cắt
    printed_cutoff: Điểm cắt
    printed: Giá trị in
    estimate: Ước lượng
    p_value: p
    p_holm: p theo Holm
    prevalence: Tỷ lệ hiện mắc
    auc_first: AUC của chỉ dấu 1
    auc_second: AUC của chỉ dấu 2
    value_first: Chỉ dấu 1
    value_second: Chỉ dấu 2
    left_out: Bị loại
    remaining: Còn lại
  opening: "Những thay đổi từ %{old} đến %{new}. Các số được so sánh ở độ chính xác mà bài báo in ra."
  none: Không có số nào trong bản thảo thay đổi từ %{old} đến %{new}.
  config: Cấu hình
  data: Các tệp số liệu
  versions: Phần mềm
  table: "%{title} (%{name}.csv)"
  removed: "Hàng bị bỏ"
  added: "Hàng mới"
  corrected: "%{name}, đã hiệu chỉnh"
  row: Hàng
  what: Nội dung
  before: Trước
  after: Sau
prose: # how a label is fitted into a sentence; each entry is a list of words
  article: ""
  counted: ""
  determiners: ""
  common: >-
    điểm thang chỉ tỷ tỉ nồng mô tổ xét tuổi giới cân chiều vòng hút uống mãn kích độ giai vị thời huyết nhịp đường bạch
    tiểu hồng số sốc tiền bệnh suy tăng đái nhiễm tình nguy trung glucose insulin albumin bilirubin creatinin ure
    cholesterol triglycerid hemoglobin ferritin lactat troponin procalcitonin natri kali canxi
  openers: Tại Theo Trong Với Khi Sau Độ Không Trên Ở Đối Qua Ngoài Các Hệ
