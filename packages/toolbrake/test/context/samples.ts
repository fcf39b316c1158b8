import { createHash } from "node:crypto";

const bytes = (seed, length) => createHash("shake256", { outputLength: length }).update(String(seed)).digest();
const hex = (seed, length) => bytes(seed, length).toString("hex");
const list = (count, make) => Array.from({ length: count }, (_, n) => make(n));

const orders = list(40, (n) => ({
  id: 7_310 + n * 13,
  customer: ["Ines Duarte", "Tom Whitfield", "Priya Raman"][n % 3],
  status: ["shipped", "pending", "cancelled", "returned"][n % 4],
  total: Math.round(n * 1_733.7) / 100,
  createdAt: new Date(1.7e12 + n * 8.7e7).toISOString(),
  gift: n % 5 === 0,
}));

/** The estimator was fitted on other texts. */
export const SAMPLES = {
  prose: `The ferry left before dawn, and by the time the harbour lights had sunk behind us most of the passengers were
asleep on the benches. I stayed on deck with a retired surveyor who had made the crossing every spring for thirty years.
He told me that the island's only road had been washed out twice, that the council had argued for a decade about who
should pay, and that in the end the farmers had rebuilt it themselves. "Nobody asked permission," he said, "and nobody
has complained." Towards noon the wind dropped, and we could make out the church tower above the cliffs.`,
  technicalProse: `Replication is asynchronous by default, so a committed transaction may be lost if the primary fails
before a standby receives it. Administrators who need stronger durability can require an acknowledgement from one or
more standbys, at the cost of higher latency. Monitoring should include replication lag and disk utilisation.`,
  typescript: `export async function retry<T>(task: () => Promise<T>, { attempts = 3, baseMs = 100 } = {}): Promise<T> {
  const errors: unknown[] = [];
  for (let attempt = 0; attempt < attempts; attempt++) {
    try {
      return await task();
    } catch (error) {
      errors.push(error);
      await new Promise((resolve) => setTimeout(resolve, baseMs * 2 ** attempt * Math.random()));
    }
  }
  throw new AggregateError(errors, "Gave up after " + attempts + " attempts");
}`,
  python: `class RollingMean:
    def __init__(self, window_size: int) -> None:
        if window_size <= 0:
            raise ValueError(f"window_size must be positive, got {window_size!r}")
        self._values = collections.deque(maxlen=window_size)

    def update(self, value: float) -> float:
        self._values.append(value)
        return sum(self._values) / len(self._values)`,
  json: JSON.stringify(orders),
  indentedJson: JSON.stringify(orders, null, 2),
  transactions: JSON.stringify(
    list(20, (n) => ({
      hash: `0x${hex(n, 32)}`,
      from: `0x${hex(-n, 20)}`,
      gas: 21_000 + n,
      input: `0xa9059cbb${hex(n + 99, 20).padStart(64, "0")}${hex(n + 7, 4).padStart(64, "0")}`,
    })),
  ),
  hex: hex(1, 2_000),
  upperHex: hex(2, 2_000).toUpperCase(),
  abiWords: list(100, (n) => `0x${(n * 6_007).toString(16).padStart(64, "0")}`).join("\n"),
  calldata: `0x38ed1739${list(60, (n) => hex(n, [1, 8, 20][n % 3]).padStart(64, "0")).join("")}`,
  zeroWords: JSON.stringify(list(100, () => `0x${"0".repeat(64)}`)),
  negativeWords: list(100, (n) => `0x${hex(n, 3).padStart(64, "f")}`).join("\n"),
  roundAmounts: JSON.stringify(list(100, (n) => `${n + 1}${"0".repeat([3, 6, 9, 18][n % 4])}`)),
  base64: bytes(3, 3_000).toString("base64"),
  base64OfJson: Buffer.from(JSON.stringify(orders)).toString("base64"),
  chinese:
    "渡船在天亮之前就离开了港口，大多数乘客都在长椅上睡着了。我和一位退休的测量员留在甲板上，他说岛上唯一的公路被洪水冲毁过两次，政府讨论了十年也没有决定由谁出钱，最后是农民自己把路修好的。中午风停了，我们看见了悬崖上的教堂。",
  technicalChinese:
    "如果数据库连接失败，程序会在五秒后重新发送请求，并把错误信息写入日志文件。用户可以在配置文件中修改这个时间。",
  traditionalChinese:
    "渡輪在天亮之前就離開了港口，多數乘客都在長椅上睡著了。我和一位退休的測量員留在甲板上，聽他講島上那條公路的歷史。",
  japanese:
    "フェリーは夜明け前に港を出て、乗客のほとんどはベンチで眠っていた。私は引退した測量士と甲板に残った。島の唯一の道路は二度も流され、議会は費用について十年間議論したが、結局は農家の人たちが自分で直したのだという。",
  korean:
    "여객선은 동이 트기 전에 항구를 떠났고 승객 대부분은 의자에서 잠들어 있었다. 나는 은퇴한 측량사와 갑판에 남았다. 그는 섬의 하나뿐인 도로가 두 번이나 유실되었고 결국 농부들이 직접 길을 고쳤다고 말했다.",
};
