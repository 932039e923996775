paper:
  heading: Đoạn văn cho bài báo
  intro: Hai đoạn sau mô tả đúng những gì đã được chạy, để tác giả sao chép và chỉnh sửa.
  methods: Phương pháp
  results: Kết quả
  direction: Chiều của mỗi chỉ dấu do người phân tích ấn định, không do phần mềm tự chọn.
  missing: Người có giá trị khuyết bị loại khỏi phân tích của chỉ dấu đó.
  model:
    rank: "Chúng tôi ước lượng đường cong ROC và diện tích dưới đường cong (AUC) của %{markers} bằng mô hình binormal Bayes theo hạng [@dorfman1969; @metz1998]."
    normal: Chúng tôi ước lượng đường cong ROC và diện tích dưới đường cong (AUC) của %{markers} bằng mô hình binormal Bayes với phương sai khác nhau.
    log: Chúng tôi ước lượng đường cong ROC và diện tích dưới đường cong (AUC) của %{markers} bằng mô hình binormal Bayes trên logarit của các giá trị.
    boxcox: Chúng tôi ước lượng đường cong ROC và diện tích dưới đường cong (AUC) của %{markers} bằng mô hình binormal Bayes sau biến đổi Box–Cox [@box1964].
    bootstrap: Chúng tôi ước lượng đường cong ROC và diện tích dưới đường cong (AUC) của %{markers} bằng bootstrap Bayes [@rubin1981; @gu2008].
  many: "%{count} chỉ dấu"
  also: Để kiểm tra độ vững của kết quả, chúng tôi cũng dùng %{methods}.
  default_priors: Khi không nêu cụ thể, các tiên nghiệm ít thông tin và không có đơn vị được sử dụng.
  censoring: Giá trị ngoài giới hạn phát hiện được xử lý như dữ liệu kiểm duyệt, hoặc đồng hạng trong phân tích theo hạng.
  sampler: >-
    Phân phối hậu nghiệm được lấy mẫu bằng Stan %{cmdstan} [@carpenter2017], với %{chains} chuỗi, mỗi chuỗi
    %{draws} mẫu sau %{warmup} lần lặp khởi động.
  retried: "Số mô hình được chạy lại với giai đoạn khởi động gấp đôi và bước nhỏ hơn: %{count}."
  converged: >-
    Mọi mô hình có R-hat không quá 1,01, cỡ mẫu hiệu dụng ít nhất 400 và không có bước phân kỳ
    [@vehtari2021; @kumar2019].
  unconverged: Ít nhất một mô hình không hội tụ.
  checks: >-
    Độ phù hợp được đánh giá bằng kiểm tra dự báo hậu nghiệm, và ảnh hưởng của tiên nghiệm bằng power-scaling
    [@kallioinen2024].
  intervals: >-
    Chúng tôi báo cáo trung bình hậu nghiệm kèm khoảng mật độ cao nhất (HDI) %{level}, trung vị kèm khoảng hai đuôi
    bằng nhau cho tỷ số khả dĩ, và AUC thực nghiệm kèm khoảng tin cậy (KTC) DeLong [@delong1988].
  youden: Điểm cắt theo chỉ số Youden [@youden1950] được chọn từ dữ liệu và chỉ mang tính thăm dò.
  chosen: "Điểm cắt được chọn từ dữ liệu theo các quy tắc sau, và chỉ mang tính thăm dò: %{rules}."
  fixed: Các điểm cắt có giá trị ấn định không do phân tích chọn ra.
  partial: Diện tích từng phần được chuẩn hóa theo McClish [-@mcclish1989].
  prevalence: Giá trị tiên đoán và lợi ích ròng [@vickers2006] được tính tại tỷ lệ hiện mắc đã nêu.
  compare: >-
    Các chỉ dấu được so sánh trên những người được đo cả hai, bằng bootstrap Bayes bắt cặp [@rubin1981] và kiểm định DeLong.
  by: Phân tích được lặp lại trong từng phân nhóm theo %{columns}.
  centre: Mức và độ chính xác của chỉ dấu được gộp một phần giữa các trung tâm trong một mô hình phân cấp.
  covariates: AUC hiệu chỉnh theo hiệp biến [@janes2009] được ước lượng bằng hồi quy theo %{columns}.
  repeated: >-
    Với các lần đo lặp lại, trọng số bootstrap được rút cho từng người, và phương sai được tính theo cụm [@obuchowski1997].
  software: Phân tích được thực hiện bằng binormal %{version}, một quy trình Snakemake [@molder2021].
  empirical: AUC thực nghiệm là %{auc}.
  misfit: Kiểm tra dự báo hậu nghiệm cho thấy mô hình này không phù hợp.
  difference: >-
    AUC của %{first} trừ AUC của %{second} là %{difference}, với xác suất hậu nghiệm %{probability} rằng hiệu số
    này dương (p theo DeLong: %{p}).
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
    "16": Dữ liệu khuyết
    "17": Phân tích sự biến thiên của độ chính xác
    "18": Cỡ mẫu dự kiến
    "19": Dòng đối tượng tham gia
    "20": Đặc điểm của đối tượng
    21a: Mức độ nặng ở nhóm có bệnh
    21b: Các chẩn đoán khác ở nhóm không bệnh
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
    3A: Kiểm tra dự báo hậu nghiệm
    3B: Tóm tắt phân phối hậu nghiệm
    3C: Hệ số Bayes
    "4": Quy tắc quyết định và các ngưỡng
    "5": Ảnh hưởng của tiên nghiệm
    6A: Phần mềm, mã, các mẫu và hạt giống, để chạy lại
    6B: Nơi lưu trữ
