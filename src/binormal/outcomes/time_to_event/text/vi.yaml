problem:
  time_needs_at: '`time` cần `at`: từ 1 đến %{most} mốc thời gian để đánh giá chỉ dấu, như `at: [365, 1825]`.'
  needs_time: '`%{name}` cần `time`, là cột thời gian theo dõi.'
  time_and: 'không thể dùng `%{name}` cùng `time` trong `outcome`: phân tích đó không tính đến kiểm duyệt.'
  time_and_prevalence: >-
    không thể dùng `prevalence` cùng `time` trong `outcome`. Hãy bỏ khóa này: giá trị tiên đoán được tính từ nguy cơ
    xảy ra biến cố đến từng mốc.
  cost_and_competing: không thể dùng `cost_ratio` khi có biến cố cạnh tranh (`competing`). Hãy chọn quy tắc khác.
  time_and_limits: >-
    có giá trị đo được nằm ngoài giới hạn phát hiện của các ô khác, nên không thể dùng cùng `time`. Hãy ghi giới hạn
    rộng nhất vào `limits` để áp dụng cho mọi người.
  time_cure: '`time` cần độ dài thời gian theo dõi dưới dạng số, không phải ngày tháng.'
  negative_time: 'cột %{column!r}: thời gian theo dõi không thể âm: %{cells}. Hãy kiểm tra các ngày dùng để tính nó.'
  unknown_event: >-
    cột %{column!r}: có kết cục mà cấu hình không nêu: %{cells}. Trong `outcome`, hãy thêm từng nhãn vào `case` (biến
    cố), `control` (bị kiểm duyệt), `competing` (biến cố cạnh tranh) hoặc `exclude`.
  horizon_past_follow_up: >-
    mốc %{value} vượt quá thời gian theo dõi dài nhất, %{last}. Hãy ghi `at` theo đơn vị của cột `time`.
  horizon_few_left: >-
    tại mốc %{value}, quá ít người còn được theo dõi và chưa có biến cố nào: %{count}, trong khi cần %{fewest}. Hãy
    chọn mốc sớm hơn trong `at`.
  horizon_few_events: >-
    đến mốc %{value}, quá ít người đã có biến cố: %{count}, trong khi cần %{fewest}. Hãy chọn mốc muộn hơn trong `at`,
    theo đơn vị của cột `time`.
  horizon_constant: tại mốc %{value}, mọi người trong hai nhóm đều có cùng một giá trị.
  risk_needs_one_horizon: >-
    chỉ dấu %{name!r} có `risk: true`, mà một nguy cơ chỉ ứng với một mốc. Hãy chỉ ghi mốc đó vào `at`, hoặc khai báo tệp
    thêm một lần như một bộ số liệu khác cho các mốc còn lại.
  panel_few_events: >-
    đến mốc cuối, %{value}, chỉ có %{count} người đủ các biến dự báo đã có biến cố. Thẩm định một tổ hợp cần %{fewest}. Hãy
    chọn mốc muộn hơn, hoặc bỏ biến dự báo bị thiếu ở nhiều người.
  constant_when_held_out: >-
    tổ hợp %{name!r}: biến dự báo %{value!r} không đổi trong tập thẩm định, nên tập này không kiểm tra được hệ số của nó.
    Hãy xem lại cột này, hoặc bỏ biến đó.
confirmed:
  constant_when_held_out: Một biến dự báo đã được xác nhận là không đổi trong tập thẩm định, nên tập này không kiểm tra hệ số của nó.
warning:
  censoring_depends: >-
    Tỷ lệ mất theo dõi phụ thuộc vào chỉ dấu này, nên các trọng số đã tính đến điều đó. Khi ấy AUC là %{auc}; các phần mềm
    khác không tính đến điều này và cho %{empirical}.
  hazards_drift: >-
    Tỷ số nguy hại của %{columns} thay đổi theo thời gian, nên công thức dùng giá trị trung bình. Hãy xem độ hiệu chuẩn tại
    từng mốc, hoặc chọn mốc cuối sớm hơn.
caution:
  hazards_drift: giả định nguy hại tỷ lệ không thỏa, nên các tỷ số nguy hại là giá trị trung bình theo thời gian
model: {hazards: Nguy hại tỷ lệ}
method: {hazards: hồi quy nguy hại tỷ lệ}
quantity:
  log_hazard_sd: Độ lệch chuẩn của log nguy hại
  c_index: Chỉ số C
  c_index_apparent: Chỉ số C biểu kiến
risks:
  c_index: "Chỉ số C của %{marker} là %{value}."
models:
  hazards: >-
    **Nguy hại tỷ lệ.** Log nguy hại của một tổ hợp là tổng có trọng số của các biến dự báo. Mỗi hệ số góc, ứng với một độ
    lệch chuẩn của biến định lượng hoặc một mức của biến phân loại, có tiên nghiệm chuẩn với độ lệch chuẩn
    %{hazard_slope_sd}. Nguy hại nền không đổi trong từng khoảng (tối đa %{most_intervals} khoảng), với tiên nghiệm phẳng
    trên thang logarit. Biến cố cạnh tranh có mô hình hồi quy riêng. Công thức là mode hậu nghiệm, được ước lượng lại cùng
    nguy hại nền trong từng phần của thẩm định chéo.
panel:
  methods:
    hazards: >-
      Với %{markers}, các biến dự báo được kết hợp bằng hồi quy nguy hại tỷ lệ Bayes tính đến mốc cuối, với nguy hại nền
      hằng từng khúc, mỗi nguyên nhân một mô hình, và không chọn biến tự động. Các hệ số góc có tiên nghiệm chuẩn với độ
      lệch chuẩn %{hazard_slope_sd} (ứng với một độ lệch chuẩn của biến định lượng, hoặc một mức của biến phân loại).
      Các hệ số là mode hậu nghiệm; giả định nguy hại tỷ lệ được kiểm tra bằng phần dư Schoenfeld [@grambsch1994].
time:
  counts: "%{events} người có biến cố, %{free} người chưa có biến cố và %{censored} người bị kiểm duyệt"
  counts_competing: >-
    %{events} người có biến cố, %{competing} người có biến cố cạnh tranh, %{free} người chưa có biến cố và %{censored}
    người bị kiểm duyệt
  group: {case: có biến cố, control: không có biến cố, competing: biến cố cạnh tranh}
  followed: Thời gian theo dõi trung vị là %{median} (tứ phân vị %{quartiles}).
  followed_developed: Trong tập xây dựng, thời gian theo dõi trung vị là %{median} (tứ phân vị %{quartiles}).
  not_reached: CĐ
  log_rank: phép kiểm log-rank
  gray: phép kiểm Gray
  contrast:
    plain: "Trong toàn bộ thời gian theo dõi, tỷ số nguy hại là %{ratio} (%{test}, %{p})."
    corrected: >-
      Trong toàn bộ thời gian theo dõi, tỷ số nguy hại là %{ratio}, cao hơn thực tế do điểm cắt được chọn từ số liệu
      (%{test}, đã hiệu chỉnh cho việc chọn này, %{p}).
    fitted: "Trong toàn bộ thời gian theo dõi, tỷ số nguy hại là %{ratio}; không có phép kiểm hợp lệ trên chính những người dùng để xây dựng công thức."
  sides:
    caption: Diễn tiến của những người ở mỗi phía của điểm cắt.
    events: Biến cố/n
    median: Thời gian trung vị
    positive: dương tính
    negative: âm tính
    note: >-
      Mọi số liệu tính trên toàn bộ thời gian theo dõi. Trung vị là thời điểm một nửa số người đã có biến cố, kèm KTC
      %{level}; CĐ, chưa đạt. Tỷ số nguy hại so sánh kết quả dương tính với âm tính, và p theo %{test}.
    chosen: Điểm cắt chọn từ chính số liệu này là điểm cắt của mốc %{horizon}, và tỷ số nguy hại của nó lạc quan hơn thực tế.
    corrected: "*\u202fĐã hiệu chỉnh cho việc chọn điểm cắt."
    fitted: Tổ hợp không có giá trị p trên chính những người dùng để xây dựng công thức.
    competing: Tỷ số nguy hại được tính theo nguyên nhân.
  formula:
    risk: Nguy cơ đến mốc %{horizon}
    at: "%{value} tại mốc %{horizon}"
    survival: >-
      Theo %{marker}, nguy cơ bằng 1 − *S*₀ ^exp(*L*)^, trong đó *L* = %{equation}, và xác suất sống còn nền *S*₀ là %{values}.
    competing: >-
      Theo %{marker}, biến cố có điểm *L* = %{equation}, còn biến cố cạnh tranh có điểm *M* = %{other}. Trong bước thời
      gian thứ *j*, nguy hại của chúng là *h*~*j*~ = *a*~*j*~ exp(*L*) và *g*~*j*~ = *b*~*j*~ exp(*M*), với *a* = (%{first})
      và *b* = (%{second}). Nguy cơ là tổng qua các bước của *F*~*j*~ × (1 − exp(−*h*~*j*~ − *g*~*j*~)) ×
      *h*~*j*~ / (*h*~*j*~ + *g*~*j*~), trong đó *F*~*j*~ là exp của số đối của tổng hai nguy hại ở các bước trước. Số bước
      là %{ends}.
    checked: "Tính đến mốc cuối, nơi mô hình này kết thúc, phép kiểm giả định nguy hại tỷ lệ cho %{p}."
  status: Đến mốc %{horizon}, có %{counts}; tỷ lệ mới mắc tích lũy là %{risk}.
  status_of_tested: >-
    Đến mốc %{horizon}, trong số người có kết quả %{marker}, có %{counts}; tỷ lệ mới mắc tích lũy là %{risk}.
  with_competing: Khi tính người có biến cố cạnh tranh vào nhóm chứng, AUC là %{auc}.
  see_auc: "%{figure} cho thấy AUC theo thời gian."
  see_incidence: "%{table} và %{figure} cho thấy diễn tiến của những người ở mỗi phía của điểm cắt."
  risks: >-
    Nguy cơ xảy ra biến cố đến mốc %{horizon} là %{positive} ở những người có %{marker} %{cutoff}, và %{negative} ở
    những người còn lại.
  auc_caption: >-
    AUC của %{markers} đối với biến cố đến từng thời điểm, có trọng số theo kiểm duyệt, kèm dải tin cậy %{level} tại
    từng điểm. Các chấm là các mốc đã chọn. Các thời điểm khác được vẽ khi mỗi nhóm có ít nhất 10 người.
  survival_caption: Đường Kaplan–Meier ở mỗi phía của điểm cắt, kèm dải tin cậy %{level} tại từng điểm.
  incidence_caption: >-
    Tỷ lệ mới mắc tích lũy của biến cố ở mỗi phía của điểm cắt, có tính đến biến cố cạnh tranh, kèm dải tin cậy %{level}
    tại từng điểm.
  at_risk_caption: Hình dùng các điểm cắt của mốc %{horizon} (đường chấm). Dưới trục là số người còn nguy cơ.
  chosen_caption: Điểm cắt chọn từ chính dữ liệu này tách hai đường xa hơn so với ở bệnh nhân mới.
  figure: {at_risk: Số người còn nguy cơ, free: Tỷ lệ chưa có biến cố, incidence: Tỷ lệ mới mắc tích lũy}
  paper:
    horizons: Chúng tôi đánh giá các chỉ dấu theo thời gian đến biến cố (%{column}), tại mốc %{horizons}.
    weights: >-
      Tại mỗi mốc, nhóm bệnh là những người đã có biến cố, và nhóm chứng là những người chưa có biến cố nào (đường cong
      ROC tích lũy/động). Mỗi người có trọng số bằng nghịch đảo xác suất Kaplan–Meier của việc chưa bị kiểm duyệt
      [@uno2007; @blanche2013]. Bootstrap ước lượng lại các trọng số này trong từng lần rút mẫu; khoảng tin cậy và các
      kiểm định coi chúng là đã biết.
    competing: >-
      Người có biến cố cạnh tranh không thuộc nhóm bệnh hay nhóm chứng; họ được tính vào nhóm chứng trong một AUC thứ
      hai, và khi tính giá trị tiên đoán.
    dependent: >-
      Khi kiểm duyệt phụ thuộc vào chỉ dấu (p dưới %{dependent_p}), trọng số được lấy từ mô hình Cox của kiểm duyệt theo thứ
      hạng của chỉ dấu.
    own_censoring: >-
      Các nguy cơ này tính đến kiểm duyệt riêng của từng phía, nên có thể khác một chút so với giá trị tiên đoán.
    independent: >-
      Ở những nơi có đủ người bị kiểm duyệt để kiểm tra, kiểm duyệt không liên quan rõ với chỉ dấu nào (kiểm định score
      trong mô hình Cox).
    kaplan_meier: >-
      Hai phía của điểm cắt được mô tả bằng phương pháp Kaplan–Meier, và so sánh bằng phép kiểm log-rank cùng tỷ số nguy hại
      của Cox.
    aalen_johansen: >-
      Hai phía của điểm cắt được mô tả bằng phương pháp Aalen–Johansen, và so sánh bằng phép kiểm Gray [@gray1988] cùng tỷ
      số nguy hại theo nguyên nhân của Cox.
    corrected: Với điểm cắt chọn từ số liệu, giá trị p được hiệu chỉnh cho việc tìm kiếm đó [@lausen1992].
topic:
  follow_up: Nguy cơ theo thời gian
# The shared texts that this kind words in its own way, and its remarks beside shared tables and figures.
time_to_event:
  group:
    default_case: có biến cố
    default_control: không có biến cố
  topic:
    accuracy: Độ chính xác tiên lượng
  question:
    name: '%{question}'
    block: Biến cố đến mốc %{question}
    titled: '%{title}, đến mốc %{question}'
    by: Đối với biến cố đến mốc %{question}, %{sentence}
    lead: "Hình ứng với biến cố đến mốc %{question}."
    detail: >-
      Các kết quả này ứng với biến cố đến mốc %{question}, có trọng số theo kiểm duyệt. Bảng chính có đủ các mốc.
  finding:
    all_kept: "Nghiên cứu gồm %{total} %{unit}. Theo kết cục khi ngừng theo dõi, các nhóm là %{groups} (%{figure})."
    left_out: >-
      Trong %{read} %{unit} của dữ liệu, %{left_out} bị loại, còn lại %{total}. Theo kết cục khi ngừng theo dõi, các nhóm là
      %{groups} (%{figure}).
    described: "%{table} mô tả đặc điểm của các nhóm."
    alike: >-
      Những người có biến cố không khác có ý nghĩa thống kê so với tất cả những người còn lại về %{names}.
  validation:
    see: "Tập thẩm định có %{total} %{unit}, thuộc các nhóm %{groups} (%{people}). %{table} trình bày song song hai tập."
  warning:
    few_cases: >-
      Trong %{count} người, %{cases} người có biến cố đến mốc cuối, cho %{terms} hệ số. Để có mười biến cố cho mỗi hệ số cần
      %{needed} người. Công thức có thể quá khớp: hãy dùng ít biến dự báo hơn, hoặc nhiều người hơn.
  caution:
    few_cases: có dưới mười biến cố cho mỗi hệ số
  risks:
    see_calibration: '%{table} và %{figure} cho thấy mức phù hợp giữa nguy cơ dự báo và thực tế.'
    methods:
      calibration: >-
        Tại mỗi mốc, nguy cơ dự báo được đánh giá bằng chỉ số C của Harrell, độ dốc và hệ số chặn hiệu chuẩn, tỷ số biến cố
        quan sát trên kỳ vọng, điểm Brier và đường spline bậc ba giới hạn, tất cả đều tính đến kiểm duyệt [@mclernon2023].
  panel:
    see_odds: "%{table} trình bày các tỷ số nguy hại."
    coefficients: Hệ số và tỷ số nguy hại của %{marker}.
    fitted_to: >-
      Ước lượng trên %{total} người, với thời gian theo dõi tính đến mốc cuối, nên có thể khác với hồi quy Cox trên toàn
      bộ thời gian theo dõi.
    odds_ratio: Tỷ số nguy hại (%{interval})
    coefficients_note: >-
      Mỗi tỷ số nguy hại ứng với một đơn vị của biến dự báo như được viết, hoặc một mức so với mức khác, khi giữ nguyên các
      biến còn lại.
  answer:
    people: "Chúng tôi theo dõi %{total} người, trong đó %{cases} người có biến cố%{event}."
  main:
    caption: Độ chính xác tiên lượng tại từng mốc thời gian.
    caption_one: Độ chính xác tiên lượng tại từng mốc thời gian.
    note:
      intervals: Ngoặc vuông ghi khoảng tin cậy %{level}.
    remark: >-
      Tại mỗi mốc, nhóm bệnh là những người đã có biến cố, và nhóm chứng là những người chưa có biến cố nào. Các tỷ lệ
      được gán trọng số theo kiểm duyệt, nên không phải là tỷ số của các số đếm (n/N). Giá trị tiên đoán ứng với tỷ lệ
      mới mắc tích lũy đến mốc đó.
  associations:
    group: {case: Có biến cố, control: Không có biến cố}
    remark: Các nhóm được chia theo việc có ghi nhận biến cố hay không. Các tỷ số có tính đến thời gian theo dõi.
    methods:
      model: >-
        Tỷ số nguy hại (HR) thô của từng yếu tố được ước lượng bằng hồi quy Cox trên toàn bộ thời gian theo dõi, xử lý
        thời điểm trùng theo Efron, với khoảng tin cậy %{level} và kiểm định hai phía theo Wald.
  comparison:
    remark: Tại mỗi mốc, n là số người của nhóm bệnh và nhóm chứng, và AUC có trọng số theo kiểm duyệt.
  baseline:
    remark: >-
      Các nhóm được chia theo kết cục khi ngừng theo dõi, không tính đến độ dài thời gian theo dõi.
    tested: "Giá trị p so sánh những người có biến cố với tất cả những người còn lại."
  curves:
    remark: Mỗi ô là một mốc thời gian, và các đường cong có trọng số theo kiểm duyệt.
  flow:
    included: Có số liệu theo dõi
    no_outcome: Thiếu kết cục hoặc thời gian
    other_outcome: Kết cục khác
    remark: >-
      Các nhóm được chia theo kết cục khi ngừng theo dõi, không tính đến độ dài thời gian theo dõi.
  paper:
    people: Thời gian theo dõi trung vị được ước lượng bằng phương pháp Kaplan–Meier đảo ngược.
    counted: >-
      Tại mỗi mốc thời gian, độ nhạy và độ đặc hiệu có trọng số được trình bày kèm KTC Wilson [@wilson1927] theo cỡ
      mẫu hiệu dụng, còn giá trị tiên đoán ứng với tỷ lệ mới mắc tích lũy đến mốc đó.
  cutoffs:
    own_prevalence: Giá trị tiên đoán và lợi ích ròng ứng với tỷ lệ mới mắc tích lũy đến mốc này.
    text: Mỗi phương pháp tự chọn điểm cắt. Kết quả bằng đúng điểm cắt được tính là dương tính.
  app:
    preview:
      groups: '%{cases} có biến cố'
checking:
  time_to_event:
    case: "biến cố:"
    control: "còn lại:"
    follow_up: "theo dõi: %{column} từ %{low} đến %{high}"
    horizon: "đến mốc %{at}: %{events} biến cố, %{free} chưa có biến cố, %{censored} bị kiểm duyệt"
    horizon_competing: "đến mốc %{at}: %{events} biến cố, %{competing} biến cố cạnh tranh, %{free} chưa có biến cố, %{censored} bị kiểm duyệt"
