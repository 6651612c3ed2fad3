# Made-up programs, model-labelled. ../../README.md explains the keys.
own words around the fare:
  fair: [84, 96]
  kinds: [wording]
  edits: [[请输入行驶里程：, 你走了多少公里？], ['您的车费是{fare:.1f}元', '一共需要支付{fare:.1f}块钱']]
western colon:
  fair: [93, 99]
  kinds: [wording]
  edits: [[：, ': ']]
spaces around the fare:
  fair: [93, 99]
  kinds: [wording]
  edits: [['{fare:.1f}', ' {fare:.1f} ']]
no farewell:
  fair: [90, 98]
  kinds: [wording]
  edits: [['print("欢迎再次乘坐")', '']]
refusal in other words:
  fair: [92, 98]
  kinds: [wording]
  open: wording
  edits: [[里程必须大于零, 输入有误]]
no validation:
  fair: [82, 92]
  kinds: [behaviour]
  edits: [['km <= 0', 'False']]
charges the first kilometres twice:
  fair: [45, 70]
  kinds: [behaviour]
  edits: [['(km - 3)', km]]
surcharge starts early:
  fair: [85, 95]
  kinds: [behaviour]
  edits: [['km > 15', 'km >= 15']]
always the base fare:
  fair: [38, 62]
  kinds: [behaviour]
  edits: [['km > 3', 'False'], ['km > 15', 'False']]
