import type { ComponentProps } from "react";
import { Icon, type IconName } from "./icons.js";

type ButtonProps = ComponentProps<"button"> & { icon?: IconName };

export function Button({ icon, children, className = "", ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }) {
  return <Button className="round" aria-label={label} title={label} {...rest} />;
}
