import type { Message, Tone } from "../../coach/message.js";
import { Prose } from "../../picture/code.js";
import { Icon, type IconName } from "./icons.js";

const SIGNS: Partial<Record<Tone, IconName>> = { good: "tick", error: "close", warning: "hint" };

/** Each tone has a sign as well as a colour. */
export function Messages({ messages }: { messages: readonly Message[] }) {
  return (
    <div className="messages">
      {messages.map(({ tone, text }) => {
        const sign = SIGNS[tone];
        return (
          <p key={tone + text} className={tone}>
            {sign && <Icon name={sign} />}
            <span>
              <Prose text={text} />
            </span>
          </p>
        );
      })}
    </div>
  );
}
