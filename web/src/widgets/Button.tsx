import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { Link, type LinkProps } from "./Link";

interface ButtonStyle {
  kind?: "primary" | "plain" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

function buttonProps<Rest>({
  kind = "plain",
  large,
  icon,
  label,
  class: extra,
  children,
  ...rest
}: ButtonStyle & Rest) {
  const classes = ["button", kind, large && "large", children === undefined && "icon-only", extra];
  return {
    "aria-label": label,
    title: label,
    ...rest,
    class: classes.filter(Boolean).join(" "),
    children: [icon && <Icon name={icon} />, children],
  };
}

export function Button(props: ButtonStyle & Omit<ButtonHTMLAttributes, keyof ButtonStyle>) {
  return <button type="button" {...buttonProps(props)} />;
}

/** A link that looks like a button. */
export function ButtonLink(props: ButtonStyle & LinkProps) {
  return <Link {...buttonProps(props)} />;
}
