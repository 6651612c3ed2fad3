import {buildJava} from '../java/build.ts';
import {findJdk} from '../java/jdk.ts';
import {prepareJava} from '../java/prepare.ts';
import {hasMain, localImports} from '../java/sources.ts';
import type {Language} from '../language.ts';

export const language: Language = {
  install:
    'Install a JDK (`apt install default-jdk`, or from adoptium.net), and put javac on the PATH or set JAVA_HOME.',
  probe: {
    file: 'Probe.java',
    source: 'class Probe { public static void main(String[] args) { System.out.println("ok"); } }\n',
  },
  hasMain,
  localImports,
  find: findJdk,
  prepare: (toolchain, folder, {runTool}) => prepareJava(toolchain.command, folder, runTool),
  build: buildJava,
};
