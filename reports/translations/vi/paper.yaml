paper:
  methods: Phương pháp thống kê
  results: Kết quả
  direction: >-
    Chúng tôi giả định giá trị %{direction} gợi ý %{condition}; không đường cong nào bị đảo chiều theo dữ liệu.
  missing: Người thiếu kết quả bị loại khỏi phân tích của chỉ dấu đó.
  model:
    rank: "Chúng tôi cũng ước lượng đường cong ROC và AUC của %{markers} bằng mô hình binormal Bayes theo hạng [@dorfman1969; @metz1998], với khoảng ước lượng có tính đến số ít người không tuân theo mô hình."
    normal: Chúng tôi cũng ước lượng đường cong ROC và AUC của %{markers} bằng mô hình binormal Bayes với phương sai khác nhau.
    log: Chúng tôi cũng ước lượng đường cong ROC và AUC của %{markers} bằng mô hình binormal Bayes trên logarit của các giá trị.
    mixture: Chúng tôi cũng ước lượng đường cong ROC và AUC của %{markers} bằng mô hình hỗn hợp Bayes trên hạng gộp, không giả định đường cong binormal.
    boxcox: Chúng tôi cũng ước lượng đường cong ROC và AUC của %{markers} bằng mô hình binormal Bayes sau biến đổi Box–Cox [@box1964].
  many: "%{count} chỉ dấu"
  also: Để kiểm tra độ vững của kết quả, chúng tôi cũng dùng %{methods}.
  default_priors: Các phân phối tiên nghiệm mang ít thông tin và không phụ thuộc đơn vị.
  censoring: Giá trị ngoài giới hạn phát hiện được xử lý như dữ liệu kiểm duyệt.
  sampler: >-
    Phân phối hậu nghiệm được lấy mẫu bằng Stan %{cmdstan} [@carpenter2017], với %{chains} chuỗi, mỗi chuỗi
    %{draws} mẫu sau %{warmup} lần lặp khởi động.
  retried: "Số mô hình được chạy lại với giai đoạn khởi động gấp đôi và bước nhỏ hơn: %{count}."
  converged: >-
    Mọi mô hình có R-hat không quá %{most_rhat}, cỡ mẫu hiệu dụng ít nhất %{least_ess} và không có bước phân kỳ
    [@vehtari2021; @kumar2019].
  unconverged: Ít nhất một mô hình không hội tụ.
  checks: >-
    Độ phù hợp được đánh giá bằng kiểm tra dự báo hậu nghiệm, và ảnh hưởng của tiên nghiệm bằng power-scaling
    [@kallioinen2024].
  checks_failed: "Mô hình được báo cáo mà không đạt thì được ghi chú cạnh kết quả."
  checks_passed: "Cả hai đều không phát hiện vấn đề."
  intervals: >-
    AUC mô hình này được tính cho chỉ dấu như đã ghi nhận, và được trình bày bằng trung bình hậu nghiệm kèm khoảng mật
    độ cao nhất (HDI) %{level}.
  youden: chỉ số Youden lớn nhất [@youden1950]
  chosen: "Các điểm cắt thăm dò được chọn từ dữ liệu theo các tiêu chí: %{rules}."
  fixed: "Chúng tôi đánh giá %{count|điểm cắt|các điểm cắt} ấn định trước: %{cutoffs}."
  partial: >-
    Diện tích từng phần quan sát được chuẩn hóa theo McClish [@mcclish1989], kèm KTC logit từ sai số chuẩn bootstrap.
  prevalence: Giá trị tiên đoán ứng với %{prevalence}, kèm KTC logit theo Mercaldo và cộng sự [@mercaldo2007].
  compare: >-
    AUC quan sát được so sánh trên những người được đo cả hai chỉ dấu, bằng kiểm định DeLong bắt cặp [@delong1988] với
    bậc tự do Welch và một hiệu chỉnh cho mẫu nhỏ, trong đó phương sai của mỗi nhóm được cộng thêm phần của một người
    nữa.
  by: >-
    Phân tích được lặp lại trong từng phân nhóm (%{columns}); các điểm cắt chọn từ dữ liệu được chọn lại ở mỗi phân
    nhóm.
  contrasts: >-
    AUC quan sát của các phân nhóm được so sánh bằng kiểm định DeLong không bắt cặp, với bậc tự do Welch và hiệu chỉnh
    cho mẫu nhỏ, không hiệu chỉnh cho so sánh bội.
  centre: Mức và độ chính xác của chỉ dấu được gộp một phần giữa các trung tâm trong một mô hình phân cấp.
  covariates: >-
    AUC hiệu chỉnh theo hiệp biến [@janes2009] được ước lượng bằng cách cho trung bình của mỗi nhóm trong mô hình Bayes
    của chỉ dấu phụ thuộc vào %{columns}.
  repeated: >-
    Với các lần đo lặp lại, phương sai được tính theo cụm từng người [@obuchowski1997], và bootstrap được thực hiện theo
    từng người.
  software: Phân tích được thực hiện bằng binormal %{version}, một quy trình Snakemake [@molder2021].
  abstract: Tóm tắt
  criterion: "Phân tích được giới hạn theo tiêu chuẩn: %{criteria}."
  criteria: "Phân tích được giới hạn theo các tiêu chuẩn sau, áp dụng lần lượt: %{criteria}."
  criterion_unknown: Những người không đánh giá được theo một tiêu chuẩn thì bị loại.
  derived: Chúng tôi định nghĩa %{name} là %{formula}.
  summaries: Các đặc điểm được trình bày bằng %{summaries}.
  marker_summaries: >-
    Giá trị của các chỉ dấu được trình bày bằng trung vị kèm khoảng tứ phân vị (theo nội suy tuyến tính).
  tests: Hai nhóm được so sánh bằng %{tests}.
  directions: >-
    Chúng tôi giả định giá trị cao gợi ý %{condition}, riêng với %{markers} là giá trị thấp; không đường cong nào bị
    đảo chiều theo dữ liệu.
  other_priors: Các phân phối tiên nghiệm còn lại mang ít thông tin và không phụ thuộc đơn vị.
  several_limits: >-
    Khi giới hạn khác nhau giữa các đối tượng, để tính đường cong thực nghiệm và số đếm, mỗi giá trị kiểm duyệt được
    chia cho các giá trị đo được nằm ngoài giới hạn của nó, như trong ước lượng Kaplan–Meier.
  leading_markers: >-
    Chúng tôi khảo sát %{count} chỉ dấu; %{shown} chỉ dấu trong phần mô tả và các hình được chọn sau khi phân tích vì
    có AUC cao nhất, nên độ chính xác của chúng có phần lạc quan.
  chosen_markers: Chúng tôi khảo sát %{count} chỉ dấu, và chọn %{shown} trong số đó cho phần mô tả và các hình.
  chosen_one: "Các điểm cắt thăm dò được chọn từ dữ liệu theo tiêu chí: %{rules}."
  counted: >-
    Tại mỗi điểm cắt, độ nhạy và độ đặc hiệu được tính trực tiếp từ bảng 2×2, kèm KTC Wilson [@wilson1927]; KTC của tỷ
    số khả dĩ được tính theo Simel và cộng sự [@simel1991], hoặc theo Koopman [@koopman1984] khi có ô bằng 0.
  holm: Giá trị p của các kiểm định bắt cặp này được hiệu chỉnh cho số cặp theo phương pháp Holm.
  validation: >-
    Những người thỏa điều kiện %{condition} được giữ riêng, và các điểm cắt được cố định trước khi đánh giá trên họ.
  in_dataset: "%{value} ở bộ dữ liệu “%{name}”"
  compare_fitted: >-
    Trên những người được dùng để xây dựng tổ hợp, kiểm định DeLong không hợp lệ. Ở đó, phép so sánh dùng điểm số đã
    thẩm định của tổ hợp, với KTC bách phân vị từ bootstrap bắt cặp, được nới rộng để tính đến việc ước lượng lại; giới
    hạn làm tròn thành 0,000 được coi là bằng 0.
  observed: >-
    Diện tích dưới đường cong ROC (AUC) quan sát là ước lượng Mann–Whitney, với cặp đồng hạng tính một nửa. Khoảng tin
    cậy (KTC) %{level} và kiểm định hai phía so với 0,5 dùng phương sai DeLong [@delong1988] trên thang logit, với bậc
    tự do Welch; khi hai nhóm hầu như không chồng lấp, KTC được nới đến giới hạn score của Newcombe [@newcombe2006].
  better: >-
    Một chỉ dấu chỉ được coi là tốt hơn chỉ dấu khác khi KTC của chênh lệch nằm trên 0 và giá trị p hiệu chỉnh, nếu có,
    cũng cho cùng kết luận.
  chosen_on_sample: >-
    Điểm cắt được chọn trong số các giá trị quan sát. Để hiệu chỉnh độ chính xác cho việc chọn này, chúng tôi lặp lại
    việc chọn trên các mẫu bootstrap, rồi trừ đi mức giảm trung bình ở những người nằm ngoài mỗi mẫu; các KTC là của giá
    trị đã hiệu chỉnh.
  chosen_on_model: Với chỉ dấu có mô hình, điểm cắt được chọn trên đường cong của mô hình.
  target_on_sample: >-
    Đối với độ chính xác tại một mục tiêu độ nhạy hoặc độ đặc hiệu, điểm cắt được chọn lại ở từng mẫu bootstrap.
  target_on_model: >-
    Đối với độ chính xác của mô hình tại một mục tiêu độ nhạy hoặc độ đặc hiệu, điểm cắt được chọn lại ở từng mẫu hậu
    nghiệm.
checklist:
  heading: Bảng kiểm báo cáo
  intro: >-
    Các bảng sau cho biết báo cáo này đề cập từng mục ở đâu, theo cách diễn đạt ngắn của chúng tôi. Chúng chỉ để hỗ
    trợ tác giả, không khẳng định bài báo đáp ứng hướng dẫn nào. Nội dung của tác giả được khai báo trong
    `report.stard` và `report.barg`.
  stard_text: "%{table} theo STARD 2015 [@bossuyt2015], còn %{other} theo Hướng dẫn báo cáo phân tích Bayes [@kruschke2021]."
  stard_table: STARD 2015.
  barg_table: Hướng dẫn báo cáo phân tích Bayes (BARG).
  not_supplied: chưa cung cấp
  not_done: không thực hiện trong phân tích này
  stard:
    "1": Nêu rõ là nghiên cứu độ chính xác chẩn đoán
    "2": Tóm tắt có cấu trúc
    "3": Bối cảnh và vai trò dự kiến của xét nghiệm
    "4": Mục tiêu và giả thuyết
    "5": Tiến cứu hay hồi cứu
    "6": Tiêu chuẩn chọn
    "7": Cách tìm đối tượng
    "8": Cơ sở, địa điểm và thời gian
    "9": Chọn mẫu liên tiếp, ngẫu nhiên hay thuận tiện
    10a: Cách thực hiện xét nghiệm
    10b: Cách thực hiện tiêu chuẩn tham chiếu
    "11": Lý do chọn tiêu chuẩn tham chiếu
    12a: Điểm cắt của xét nghiệm, có định trước hay không
    12b: Điểm cắt của tiêu chuẩn tham chiếu
    13a: Người đọc xét nghiệm được biết những gì
    13b: Người đánh giá tiêu chuẩn tham chiếu được biết những gì
    "14": Cách ước lượng và so sánh độ chính xác
    "15": Kết quả không xác định
    "16": Dữ liệu bị thiếu
    "17": Phân tích sự biến thiên của độ chính xác
    "18": Cỡ mẫu dự kiến
    "19": Sơ đồ đối tượng tham gia
    "20": Đặc điểm của đối tượng
    21a: Mức độ nặng ở %{case_group}
    21b: Các chẩn đoán khác ở %{control_group}
    "22": Thời gian và điều trị giữa hai xét nghiệm
    "23": Kết quả xét nghiệm so với tiêu chuẩn tham chiếu
    "24": Độ chính xác kèm khoảng ước lượng
    "25": Biến cố bất lợi do xét nghiệm
    "26": Hạn chế
    "27": Ý nghĩa thực hành
    "28": Đăng ký nghiên cứu
    "29": Nơi xem đề cương
    "30": Tài trợ
  barg:
    A: Lý do dùng phân tích Bayes
    B: Mục tiêu của phân tích
    1A: Các biến số
    1B: Hàm khả dĩ và tham số
    1C: Phân phối tiên nghiệm
    1D: Đặc tả hình thức của mô hình
    1E: Dự báo từ tiên nghiệm
    2A: Phần mềm
    2B: Sự hội tụ của các chuỗi
    2C: Cỡ mẫu hiệu dụng
    2D: Tính toán không dùng chuỗi Markov
    3A: Kiểm tra dự báo hậu nghiệm
    3B: Tóm tắt phân phối hậu nghiệm
    3C: Hệ số Bayes
    "4": Quy tắc quyết định và các ngưỡng
    "5": Ảnh hưởng của tiên nghiệm
    6A: Phần mềm và cách cài đặt
    6B: Phiên bản của phần mềm
    6C: Nơi lưu trữ mã và dữ liệu
    6D–F: Mã dễ đọc, đầy đủ, kèm mọi tệp thành phần
    6G: Các mẫu hậu nghiệm
    6H: Hạt giống ngẫu nhiên
