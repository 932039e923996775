# The pages of `binormal app`.
problem:
  app_port: "Ứng dụng không thể dùng cổng %{port} (%{reason}). Hãy chọn cổng khác, hoặc bỏ --port."
  app_outside: "%{name!r} nằm ngoài %{folder}, mà ứng dụng chỉ dùng thư mục đó. Hãy chuyển nó vào đó, hoặc mở ứng dụng trong thư mục chứa nó."
  app_no_study: Thư mục này không có nghiên cứu đó. Có thể nó đã bị chuyển đi hoặc đổi tên.
  app_holds_others: Thư mục này chứa các nghiên cứu khác, hoặc là thư mục làm việc của ứng dụng, nên được giữ nguyên.
  app_running: Nghiên cứu này đang chạy. Hãy chờ chạy xong, hoặc hủy lần chạy.
  app_no_supplement: Hãy chọn một tài liệu bổ sung trong thư mục của ứng dụng.
  app_damaged: "Tài liệu bổ sung không còn như lúc được tạo, nên không dùng được."
  app_name_taken: "Đã có một mục tên là %{name!r}. Hãy chọn tên khác."
  app_rule_needs_value: Quy tắc điểm cắt này cần một giá trị.
  app_yes_no_cure: Với xét nghiệm dương/âm, hãy chọn `positive` hoặc `negative` cho từng nhãn. Với các mức có thứ bậc, hãy liệt kê chúng trong `levels`.
  app_not_saved: Chưa lưu, vì config.yaml đã bị sửa ở nơi khác. Hãy chọn bên dưới bản cần giữ.
  app_page_behind: Cấu hình đã bị sửa ở nơi khác, nên thay đổi vừa rồi chưa được áp dụng. Trang này nay đã được cập nhật.
  not_rewritable: Không thể sửa tại chỗ, do cách viết của tệp cấu hình này. Hãy sửa trực tiếp trong văn bản cấu hình.
  no_values_in_a_group: "cột %{column!r}: có một nhóm không có giá trị nào."
app:
  forbidden: Hãy mở đầy đủ địa chỉ mà `binormal app` đã in ra. Địa chỉ này thay đổi mỗi lần mở ứng dụng.
  offline: Ứng dụng không trả lời, nên chưa thể thay đổi gì. Trang này sẽ tiếp tục thử lại. Nếu bạn đã mở lại ứng dụng, hãy vào địa chỉ mới mà nó in ra.
  unsent: Thay đổi vừa rồi chưa được ghi nhận.
  unsent_text: "Hãy sao chép nội dung này nếu bạn còn cần:"
  unfinished: Hãy điền nốt hoặc xóa trống mục này, rồi tiếp tục.
  undo: Hoàn tác
  redo: Làm lại
  lost:
    file: Đã thay %{name}.
    changes: Đã bỏ các thay đổi chưa lưu của %{name}.
    entry: Đã xóa %{name}.
    marker: Đã bỏ %{name} cùng các thiết lập của nó.
    compared_marker: Đã bỏ %{name} cùng các thiết lập và phép so sánh của nó.
    roles: Đã xóa ý nghĩa các nhãn của cột %{name}.
  doubt:
    title: Dữ liệu như hiện có đã đúng chưa?
    confirm: Đúng, giữ nguyên dữ liệu
    recorded: "Khi đó phần Phương pháp sẽ ghi:"
    confirmed: Bạn đã xác nhận
    withdraw: Rút lại
  control:
    header_row: Dòng tiêu đề
    words: Từ thay cho số hoặc giới hạn
    sheet: Trang tính cần đọc
    separator: Ký tự ngăn cách các ô
    encoding: Bảng mã
    decimal: Dấu thập phân
    missing: Mã của giá trị thiếu
    stack: Mỗi nhóm một cột
    outcome: Chẩn đoán
    case: Có bệnh
    control: Không bệnh
    exclude: Loại ra
    competing: Biến cố cạnh tranh
    time: Thời gian theo dõi
    at: Các mốc thời gian
    derive: Cột tính thêm
    where: Tiêu chuẩn chọn
    describe: Bảng 1
    prevalence: Tỷ lệ hiện mắc
    by: Phân nhóm
    centre: Trung tâm
    covariates: Hiệp biến
    compare: So sánh
    panels: Tổ hợp chỉ dấu
    validation: Tập thẩm định
    variations: Phân tích độ nhạy
    columns: Tên cột và tên mã
    id: Cột chứa mã của từng người
    repeated: Mỗi người có nhiều dòng
    count: Cột chứa số người
    levels: Các mức thứ bậc
    limits: Giới hạn phát hiện
    direction: Chiều
    models: Mô hình
    positive: Dương tính
    negative: Âm tính
    indeterminate: Không xác định
    risk: Nguy cơ dự báo
    unit: Đơn vị
    cutoffs: Điểm cắt
  skip: Đến nội dung chính
  elsewhere: Các trang khác
  steps: Các bước
  datasets: Các bộ dữ liệu
  add: Thêm
  remove: Xóa %{name}
  name: Tên
  none: Không
  choose: Chọn…
  automatic: Tự nhận biết
  columns: Các cột
  label: Nhãn
  rows: Số dòng
  meaning: Ý nghĩa
  empty: (trống)
  counts_as_missing: Thiếu
  choose_one: Hãy chọn một
  ending: {case: Biến cố, control: Bị kiểm duyệt, competing: Biến cố cạnh tranh, exclude: Loại ra}
  step: {data: Dữ liệu, diagnosis: Chẩn đoán, markers: Chỉ dấu, options: Tùy chọn, results: Kết quả, config: Cấu hình}
  next: {diagnosis: "Tiếp: chẩn đoán", markers: "Tiếp: chỉ dấu", options: "Tiếp: tùy chọn", results: "Tiếp: chạy phân tích"}
  role:
    case: Có bệnh
    control: Không bệnh
    exclude: Loại ra
    positive: Dương tính
    negative: Âm tính
    indeterminate: Không xác định
    unused: Chưa chọn
  direction: {higher: Cao khi có bệnh, lower: Thấp khi có bệnh, unused: Không dùng}
  rule:
    value: Giá trị ấn định trước
    specificity: Độ đặc hiệu ít nhất (ví dụ 0.9)
    sensitivity: Độ nhạy ít nhất (ví dụ 0.9)
    cost_ratio: Số ca dương giả tương đương một ca bỏ sót
    youden: Chỉ số Youden (không cần giá trị)
  chosen_rule:
    value: Ấn định tại %{setting}
    specificity: Độ đặc hiệu ≥ %{setting}
    sensitivity: Độ nhạy ≥ %{setting}
    cost_ratio: Tỷ số chi phí %{setting}
    youden: Chỉ số Youden
  covariate: {linear: Đường thẳng, spline: Đường cong trơn, factor: Biến phân loại}
  language: {en: Tiếng Anh, vi: Tiếng Việt}
  format: {html: Trang web, docx: Word, pdf: PDF}
  aim: {diagnosis: Chẩn đoán, prognosis: Tiên lượng}
  layout: {journal: Bài báo, thesis: Luận văn}
  file: {report: Báo cáo đầy đủ, manuscript: Bản thảo, tables: Bảng tính, supplement: Tài liệu bổ sung}
  stage:
    reading: Đọc dữ liệu
    installing: Cài Stan và Quarto (chỉ lần đầu)
    compiling: Biên dịch mô hình (chỉ lần đầu)
    sampling: Ước lượng mô hình
    summarising: Kiểm tra và tóm tắt
    drawing: Vẽ hình
    writing: Viết tài liệu
    packing: Đóng gói tài liệu bổ sung
  home:
    all: Tất cả nghiên cứu
    title: Từ bảng số liệu đến bài báo
    lead: Phân tích ROC tự kiểm tra, kèm hồ sơ mà ai cũng có thể chạy lại.
    drop: Thả tệp dữ liệu vào đây
    formats: Excel, CSV, SPSS, Stata, OpenDocument hoặc Parquet, tối đa 500 MB
    choose: Chọn tệp
    example: Lần đầu dùng binormal?
    example_about: Đường huyết của 78 người có và không có đái tháo đường, sẵn sàng để chạy.
    example_open: Mở ví dụ đường huyết
    studies: Nghiên cứu của bạn
    changed: sửa ngày %{day}
    run: chạy ngày %{day}
    submitted: nộp ngày %{day}
    manage: Đổi tên, sao chép hoặc xóa
    rename: Đổi tên
    copy: Sao chép
    delete: Xóa
    manage_about: Bản sao có dữ liệu và các lựa chọn, không có kết quả. Nghiên cứu bị xóa được chuyển vào thư mục ẩn %{folder}, và dữ liệu còn ở đó đến khi bạn dọn thư mục này.
    none: Thư mục này chưa có nghiên cứu nào.
    private: Dữ liệu không rời khỏi máy tính này. Mỗi nghiên cứu có một thư mục riêng trong %{folder}.
  data:
    title: Bảng dữ liệu đã đọc
    size: "%{rows} dòng, %{columns} cột"
    shown: Đây là %{rows} dòng và %{columns} cột đầu tiên.
    row: Dòng
    sheets: Trang tính cần đọc. Nếu chọn nhiều trang, chúng được nối tiếp nhau.
    lacking: "Trang tính %{sheet} không có các cột: %{columns}. Muốn dùng cột nào, hãy đặt cùng một tên cho cột đó ở mọi trang."
    reading: Bảng đọc chưa đúng?
    missing: Mã của giá trị thiếu, cách nhau bằng ;
    decimal: Dấu thập phân
    separator: Ký tự ngăn cách các ô
    encoding: Bảng mã
    stack: Nếu giá trị của mỗi nhóm nằm ở một cột riêng, tên các cột đó
    header_row: Dòng chứa tên các cột
    stack_example: Nhóm chứng; Nhóm bệnh
    replace: Thay tệp dữ liệu
    replaced: "Các lựa chọn của bạn được giữ nguyên, nhưng mọi câu hỏi về dữ liệu sẽ được hỏi lại. Tệp trước đó, %{name}, có %{rows} dòng."
    added: "Cột mới: %{columns}."
    gone: "Cột không còn: %{columns}."
  diagnosis:
    title: Ai là người có bệnh?
    lead: Chọn cột chứa chẩn đoán tham chiếu, rồi cho biết ý nghĩa của từng nhãn.
    column: Cột chứa chẩn đoán
    no_labels: Cột này không có một danh sách nhãn ngắn. Hãy chọn cột khác, hoặc tính một cột có/không từ nó trong Tùy chọn.
    time: Thời gian đến biến cố
    time_column: Cột chứa thời gian theo dõi
    at: Các mốc thời gian cần đánh giá, cách nhau bằng ;
    names: Cách bạn gọi hai nhóm
    case_name: Nhóm có bệnh
    control_name: Nhóm không bệnh
    competing_name: "Tên của biến cố cạnh tranh"
    case_example: tử vong
    control_example: sống
  markers:
    title: Chỉ dấu nào, và theo chiều nào?
    lead: Hãy chọn chiều theo hiểu biết về chỉ dấu, không dựa vào các biểu đồ này.
    cases: Có bệnh
    controls: Không bệnh
    plot: Giá trị của %{column} ở nhóm có bệnh và nhóm không bệnh
    find: Tìm cột
    more: Còn %{count} cột nữa.
    show_more: Hiện thêm
    no_match: Không cột nào có “%{search}” trong tên.
    show_all: Hiện mọi cột
    settings: Tên, đơn vị và mô hình
    label: Tên trong báo cáo
    unit: Đơn vị
    model: Mô hình
    default_model: Mặc định
    lower: Giới hạn phát hiện dưới
    upper: Giới hạn phát hiện trên
    levels: Với biến thứ bậc dạng chữ, mọi mức từ thấp đến cao
    words: Các từ thay cho một số hoặc một giới hạn, cách nhau bằng ;
    words_example: "Không xác định = >40; KPH = <0.5"
    levels_example: không; nhẹ; nặng
    risk: Các giá trị là nguy cơ dự báo, từ 0 đến 1
    yes_no: Với xét nghiệm dương/âm
  options:
    title: Cần thêm gì nữa?
    lead: Các mục này đều không bắt buộc. Chỉ mở những gì nghiên cứu cần.
    people: Đối tượng và các cột
    analysis: Phân tích
    paper: Bài báo
    derive:
      title: Cột tính thêm
      about: Cột mới có thể là chỉ dấu, phân nhóm hoặc chẩn đoán. Tên cột có dấu cách phải đặt giữa hai dấu nháy ngược.
      name: ty_so
      formula: Công thức
      example: AST / ALT
    where:
      called: Tên trong sơ đồ nghiên cứu
      title: Tiêu chuẩn chọn
      about: Các tiêu chuẩn được xét lần lượt, và sơ đồ nghiên cứu đếm số người bị loại ở mỗi bước. Đặt chữ trong dấu nháy kép.
      name: Người lớn
      formula: Điều kiện
      example: Tuổi >= 18
    describe:
      title: Bảng 1
      about: Các đặc điểm cần mô tả ở nhóm có bệnh và nhóm không bệnh.
    rows:
      title: Đo lặp lại và bảng tần số
      about: Theo mặc định, mỗi dòng là một người.
      id: Cột chứa mã của từng người
      count: Cột chứa số người của mỗi dòng
      repeated: Mỗi người có nhiều dòng
    cutoffs:
      title: Điểm cắt
      about: Điểm cắt ấn định trước cho ước lượng khách quan hơn điểm cắt chọn từ chính dữ liệu này.
      default: Chỉ số Youden, cho đến khi bạn thêm quy tắc.
      rule: Quy tắc
      value: Giá trị
      more: Điểm cắt cho từng nhóm, hoặc AUC từng phần
      by: Giá trị ấn định cho từng mức của
      of_groups: Ấn định cho từng mức của %{column}
      partial: AUC từng phần, đến tỷ lệ dương tính giả này
    columns:
      title: Tên cột và tên mã
      about: Các tài liệu dùng những tên này thay cho tên trong tệp. Một cột hiện ở đây khi được dùng trong Bảng 1, phân nhóm hoặc tỷ số.
      word: Tên của “%{code}”
    stard:
      title: Phần chỉ tác giả viết được
      about: Các câu của bạn được đưa vào tóm tắt và phần Phương pháp. Chỗ nào còn thiếu, bản thảo sẽ có lời nhắc.
    prevalence:
      title: Tỷ lệ hiện mắc
      about: Tỷ lệ có bệnh ở nơi sẽ dùng xét nghiệm, để tính giá trị tiên đoán. Ghi 10%, 0,1 hoặc số liệu khảo sát như 12/150, hoặc ghi `sample` nếu mẫu này có tính đại diện.
    by:
      title: Phân nhóm, trung tâm và hiệp biến
      about: Mỗi nghiên cứu có thể dùng phân nhóm hoặc trung tâm, và có thể kèm thêm hiệp biến.
      by: Lặp lại phân tích trong từng mức của
      centre: Gộp các trung tâm trong cột
      covariate: Hiệu chỉnh theo
      kind: Dạng
    panels:
      title: Tổ hợp chỉ dấu
      about: Mỗi tổ hợp gộp nhiều cột bằng hồi quy logistic, và được thẩm định nội bộ.
      predictors: Các biến dự báo
      formula: Hoặc một công thức
      new: Tên của tổ hợp mới
      first: Biến dự báo đầu tiên
    associations:
      title: Tỷ số chênh và tỷ số nguy hại
      about: Một bảng cho tỷ số thô và tỷ số hiệu chỉnh của từng yếu tố. Với thời gian đến biến cố, đó là tỷ số nguy hại.
      predictors: Các yếu tố
      adjusted: Đưa vào mô hình đa biến (tất cả, nếu không chọn yếu tố nào)
      factors: Các số này là mã của biến phân loại
      reference: "Mức tham chiếu của %{name}"
      first: Mã nhỏ nhất, hoặc “không”
    impute:
      title: Số liệu thiếu
      about: Theo mặc định, mô hình loại những người thiếu một biến dự báo của nó. Kết quả của chính chỉ dấu không bao giờ được gán thay thế.
      flag: Gán giá trị thiếu cho các biến dự báo của tỷ số chênh, tỷ số nguy hại và tổ hợp chỉ dấu
    compare:
      title: So sánh
      about: Mỗi cặp được so sánh trên những người có cả hai kết quả.
      first: Chỉ dấu này
      second: So với
      every: So sánh mọi cặp
      all: Mọi cặp
    validation:
      title: Tập thẩm định
      about: Điểm cắt được chọn trên các dòng còn lại, rồi được đánh giá trên các dòng này.
      rows: Giữ riêng các dòng thỏa điều kiện
    authors:
      title: Tiêu đề và tác giả
      about: Các thông tin này mở đầu bản thảo và báo cáo.
      paper_title: Tiêu đề
      author: Tác giả
      affiliation: Đơn vị công tác
      new: Tên tác giả cần thêm
    documents:
      title: Ngôn ngữ, định dạng và tài liệu bổ sung
      about: Bản thảo có ở dạng Word và PDF, còn báo cáo có ở mọi định dạng bạn chọn.
      language: Ngôn ngữ của tài liệu
      default: Mặc định (tiếng Anh)
      formats: Định dạng
      include_data: Đưa các cột đã phân tích vào tài liệu bổ sung, với mã người bệnh được thay mới
      people: Từ dùng để gọi đối tượng
      women: bệnh nhân
      aim: Mục đích nghiên cứu
      usual_aim: Mặc định (theo kết cục)
      layout: Cách trình bày bản thảo
    figures:
      title: Hình gửi tạp chí
      about: Khi chọn Word hoặc PDF, thư mục `results/submission` chứa các hình đã đánh số, các bảng và bảng kiểm.
      format: Định dạng
      dpi: Độ phân giải (dpi)
      grey: Thang xám, không màu
    variations:
      title: Phân tích độ nhạy
      about: Mỗi phân tích lặp lại bảng chính trên những người thỏa thêm một điều kiện. Muốn đổi khóa khác, hãy sửa trong tệp cấu hình.
      name: Từ 70 tuổi trở xuống
      example: Tuổi <= 70
      impute: "Thêm một phân tích có điền khuyết các biến dự báo"
      imputed: "Điền khuyết số liệu thiếu"
  preview:
    title: Xem trước
    kind: Thực nghiệm, chưa qua mô hình
    curve: Đường cong ROC
    x: 1 − độ đặc hiệu
    y: Độ nhạy
    needs_diagnosis: Đường cong sẽ hiện ở đây khi bạn đã chọn chẩn đoán và một chỉ dấu.
    asking: Phần này sẽ hiện lại khi mọi câu hỏi đã được trả lời.
    needs_markers: Đường cong sẽ hiện ở đây khi bạn đã chọn một chỉ dấu.
    blocked: Phần này sẽ hiện lại khi các chỗ tô đỏ đã được sửa.
    more: Phần còn lại sẽ có sau khi chạy.
    read: Trong tệp
    outcome: Có chẩn đoán
    validation: Tập xây dựng
    measured: Có %{marker}
    groups: "%{cases} có bệnh, %{controls} không bệnh"
  config:
    edit: Sửa
    save: Lưu
    saved: Đã lưu
    discard: Bỏ thay đổi
    lead: Ở đây có thể ghi mọi khóa, kể cả khóa không có ô nhập. `binormal run` đọc chính tệp này.
    overtaken: config.yaml đã bị sửa ở nơi khác, trong khi ở đây bạn có thay đổi chưa lưu.
    take_theirs: Giữ tệp đó, bỏ thay đổi của tôi
    take_mine: Ghi đè bằng bản của tôi
  results:
    title: Kết quả
    ready_title: Chạy phân tích
    ready_lead: Chương trình ước lượng và kiểm tra mô hình, rồi viết báo cáo, bảng tính và tài liệu bổ sung.
    ready: Cấu hình và dữ liệu đều hợp lệ.
    asking: Nghiên cứu chưa sẵn sàng. Hãy trả lời câu hỏi về dữ liệu trước.
    unknown: Mất liên lạc với ứng dụng
    unknown_lead: Nếu ứng dụng đã dừng thì lượt chạy cũng đã dừng. Nếu ứng dụng trả lời lại, trang này sẽ tiếp tục.
    interrupted: Lượt chạy trước bị gián đoạn vì ứng dụng đã dừng. Lượt sau sẽ giữ lại những phần đã xong.
    not_ready: Nghiên cứu chưa sẵn sàng. Phần xem trước cho biết còn thiếu gì.
    run: Chạy
    save_and_run: Lưu và chạy
    first_time: >-
      Lần chạy đầu tiên trên một máy sẽ cài phần còn thiếu của Stan và Quarto. Việc này cần mạng, tối đa 2,5 GB ổ đĩa và
      vài phút.
    running: Đang chạy
    running_lead: Bạn có thể đóng trang này. Lượt chạy vẫn tiếp tục khi ứng dụng còn mở.
    cancel: Hủy
    cancelled: Lượt chạy đã bị hủy. Lượt sau sẽ giữ lại những phần đã xong.
    failed: Lượt chạy chưa hoàn tất.
    log: Thông báo
    earlier: Từ lượt chạy trước
    earlier_about: Các tệp này không còn khớp với cấu hình, dữ liệu hoặc phiên bản binormal hiện tại.
    submitting: Nộp bài
    submitted_about: Khi đánh dấu, một bản sao của tài liệu bổ sung được giữ lại, để sau khi sửa bài bạn có thể liệt kê những gì đã thay đổi.
    mark_submitted: Đánh dấu phiên bản này là đã nộp
    since: Những thay đổi kể từ %{day}
  supplement:
    title: Tài liệu bổ sung
    heading: Tài liệu bổ sung có nguyên vẹn không, và đã thay đổi những gì?
    lead: Để kiểm tra một tệp do người khác gửi, hãy đặt tệp vào %{folder}.
    new: Tài liệu bổ sung
    old: Bản trước đó để so sánh
    check: Kiểm tra
    intact: Cả %{count} tệp đều khớp với mã băm.
    download: Tải bản Word
    rerun_title: Kết quả có đúng không?
    rerun: Mã băm cho biết tệp có bị hỏng không, chứ không cho biết kết quả có đúng không. Việc tính lại mất thời gian gần bằng lần chạy ban đầu. Nếu tài liệu bổ sung không kèm dữ liệu, trước hết hãy đặt tệp của tác giả vào %{folder}.
    recompute: Tính lại và so sánh
    rerunning: Đang tính lại. Trang này tự cập nhật.
    unconfirmed: Tài liệu bổ sung không được xác nhận.
  size:
    title: Cỡ mẫu
    heading: Nghiên cứu cần bao nhiêu người?
    lead: Hãy thay các ví dụ bằng giá trị bạn dự kiến.
    sentence: Câu dùng cho đề cương
    blocked: Kết quả sẽ hiện lại khi các chỗ tô đỏ đã được sửa.
